package org.cws.dsl.tests.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Color;
import org.eclipse.lsp4j.ColorInformation;
import org.eclipse.lsp4j.ColorPresentationParams;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentColorParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FileRename;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverCapabilities;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameFilesParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SelectionRangeParams;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Talks to the server through its streams, as an editor does. */
@Timeout(120)
class LanguageServerTest {
    private static final String BASE = "abstract scenario Base {\r\n    map { city Ash at 30, 40 }\r\n}\r\n";
    private static final String USER =
            "use \"base.cws\"\nabstract scenario User extends Base {\n    union { capital Ash }\n}\n";
    private static final Position ASH = new Position(2, 21);

    @TempDir
    private Path temporary;

    private final BlockingQueue<PublishDiagnosticsParams> published = new LinkedBlockingQueue<>();
    private Path folder;
    private LanguageServer server;
    private TextDocumentService documents;
    private ServerConnection connection;

    @BeforeEach
    void connect() throws Exception {
        folder = Files.createDirectory(temporary.resolve("my mod"));
        Files.writeString(folder.resolve("base.cws"), BASE);
        Files.writeString(folder.resolve("user.cws"), USER);
        connection = new ServerConnection(new Client());
        server = connection.server();
        documents = server.getTextDocumentService();

        TextDocumentClientCapabilities text = new TextDocumentClientCapabilities();
        text.setCompletion(new CompletionCapabilities(new CompletionItemCapabilities(true)));
        text.setHover(new HoverCapabilities(List.of(MarkupKind.MARKDOWN), false));
        InitializeParams params = new InitializeParams();
        params.setCapabilities(new ClientCapabilities(null, text, null));
        params.setWorkspaceFolders(List.of(new WorkspaceFolder(folder.toUri().toString(), "mod")));
        server.initialize(params).get();
        server.initialized(new InitializedParams());
    }

    @AfterEach
    void refusesRequestsAfterAShutdownAndExits() throws Exception {
        server.shutdown().get();
        Future<Hover> late = documents.hover(new HoverParams(new TextDocumentIdentifier(uri("user.cws")), ASH));
        ResponseErrorException refusal = (ResponseErrorException)
                assertThrows(ExecutionException.class, late::get).getCause();
        assertEquals(
                ResponseErrorCode.InvalidRequest.getValue(),
                refusal.getResponseError().getCode());
        server.exit();
        assertTrue(connection.served().get());
        connection.close();
    }

    @Test
    void anUnsavedEditMarksAClosedFileUntilItIsDiscarded() throws Exception {
        TextDocumentIdentifier base = open("base.cws", BASE);
        documents.didChange(new DidChangeTextDocumentParams(
                new VersionedTextDocumentIdentifier(base.getUri(), 2),
                List.of(new TextDocumentContentChangeEvent(BASE.replace("Base", "Other")))));
        org.eclipse.lsp4j.Diagnostic found = await("user.cws", 1).get(0);
        assertEquals("unknown-name", found.getCode().getLeft());
        assertEquals(range(1, 31, 35), found.getRange());
        documents.didClose(new DidCloseTextDocumentParams(base));
        await("user.cws", 0);
    }

    @Test
    void inALargeProjectTheEditedFileIsAnsweredBeforeItsUsers() throws Exception {
        for (int number = 0; number < 30; number++) {
            Files.writeString(folder.resolve("a" + number + ".cws"), USER);
        }
        server.getWorkspaceService().didChangeWatchedFiles(new DidChangeWatchedFilesParams(List.of()));
        open("base.cws", BASE.replace("Base", "Other extends Nothing"));
        PublishDiagnosticsParams first = published.take();
        assertEquals(uri("base.cws"), first.getUri());
        assertEquals("unknown-name", first.getDiagnostics().get(0).getCode().getLeft());
        await("a0.cws", 1);
    }

    @Test
    void followsFilesThatGoAndComeOnDisk() throws Exception {
        open("user.cws", USER);
        await("user.cws", 0);
        Files.delete(folder.resolve("base.cws"));
        server.getWorkspaceService().didChangeWatchedFiles(new DidChangeWatchedFilesParams(List.of()));
        assertEquals("missing-file", await("user.cws", 1).get(0).getCode().getLeft());
        Files.writeString(folder.resolve("base.cws"), BASE);
        documents.didSave(new DidSaveTextDocumentParams(new TextDocumentIdentifier(uri("user.cws"))));
        await("user.cws", 0);
    }

    @Test
    void checksADocumentThatIsNoFile() throws Exception {
        documents.didOpen(
                new DidOpenTextDocumentParams(new TextDocumentItem("untitled:Untitled-1", "cws", 1, "map M {")));
        assertEquals("untitled:Untitled-1", published.take().getUri());
    }

    @Test
    void completesWithTabStops() throws Exception {
        TextDocumentIdentifier document = open("new.cws", "map M {\n    ci\n}");
        CompletionItem item = documents
                .completion(new CompletionParams(document, new Position(1, 6)))
                .get()
                .getRight()
                .getItems()
                .get(0);
        assertEquals(InsertTextFormat.Snippet, item.getInsertTextFormat());
        assertEquals(
                new TextEdit(
                        range(1, 4, 6), "city ${1:Name} at ${2:265, 290} { owner ${3:neutral}  income ${4:5} \\}$0"),
                item.getTextEdit().getLeft());
    }

    @Test
    void hoversAndKeepsTheAuthorsTextPlain() throws Exception {
        Hover hover = documents
                .hover(new HoverParams(open("new.cws", "/** A <b>*bold*</b> plan. */ map M {}"), new Position(0, 33)))
                .get();
        assertEquals(
                List.of("**map M**", "", "A \\<b\\>\\*bold\\*\\</b\\> plan."),
                hover.getContents().getRight().getValue().lines().limit(3).toList());
    }

    @Test
    void navigatesAndRenamesAcrossFiles() throws Exception {
        TextDocumentIdentifier user = open("user.cws", USER);
        Location declared = new Location(uri("base.cws"), range(1, 15, 18));
        Location used = new Location(user.getUri(), range(2, 20, 23));
        assertEquals(
                List.of(declared),
                documents.definition(new DefinitionParams(user, ASH)).get().getLeft());
        assertEquals(
                List.of(declared, used),
                documents
                        .references(new ReferenceParams(user, ASH, new ReferenceContext(true)))
                        .get());
        assertEquals(
                List.of(used),
                documents
                        .references(new ReferenceParams(user, ASH, new ReferenceContext(false)))
                        .get());
        assertEquals(
                used.getRange(),
                documents
                        .documentHighlight(new DocumentHighlightParams(user, ASH))
                        .get()
                        .get(0)
                        .getRange());
        assertEquals(
                used.getRange(),
                documents
                        .prepareRename(new PrepareRenameParams(user, ASH))
                        .get()
                        .getFirst());
        assertEquals(
                Map.of(
                        declared.getUri(),
                        List.of(new TextEdit(declared.getRange(), "Elm")),
                        used.getUri(),
                        List.of(new TextEdit(used.getRange(), "Elm"))),
                documents.rename(new RenameParams(user, ASH, "Elm")).get().getChanges());
        assertTrue(assertThrows(ExecutionException.class, () -> documents
                        .rename(new RenameParams(user, ASH, "1st"))
                        .get())
                .getCause()
                .getMessage()
                .startsWith("'1st' cannot be a name"));
    }

    @Test
    void changesUseLinesBeforeAFileMoves() throws Exception {
        assertEquals(
                Map.of(uri("user.cws"), List.of(new TextEdit(range(0, 4, 14), "\"old/base.cws\""))),
                server.getWorkspaceService()
                        .willRenameFiles(
                                new RenameFilesParams(List.of(new FileRename(uri("base.cws"), uri("old/base.cws")))))
                        .get()
                        .getChanges());
    }

    @Test
    void offersQuickFixes() throws Exception {
        TextDocumentIdentifier document = open("new.cws", "abstract scenario S extends Base {}");
        CodeAction action = documents
                .codeAction(new CodeActionParams(document, range(0, 30, 30), new CodeActionContext(List.of())))
                .get()
                .get(0)
                .getRight();
        assertEquals(
                Map.of(document.getUri(), List.of(new TextEdit(range(0, 0, 0), "use \"base.cws\"\n\n"))),
                action.getEdit().getChanges());
    }

    @Test
    void describesADocument() throws Exception {
        TextDocumentIdentifier document =
                open("new.cws", "/* a\n b */\nterrain  T {\n    hex H { color #FF0000 }\n}\n");
        assertEquals(
                List.of(new TextEdit(range(2, 7, 9), " ")),
                documents
                        .formatting(new DocumentFormattingParams(document, new FormattingOptions(4, true)))
                        .get());
        assertEquals(
                "H",
                documents
                        .documentSymbol(new DocumentSymbolParams(document))
                        .get()
                        .get(0)
                        .getRight()
                        .getChildren()
                        .get(0)
                        .getName());
        assertEquals(
                List.of("0-1", "2-4"),
                documents.foldingRange(new FoldingRangeRequestParams(document)).get().stream()
                        .map(fold -> fold.getStartLine() + "-" + fold.getEndLine())
                        .toList());
        assertEquals(
                range(3, 18, 25),
                documents
                        .selectionRange(new SelectionRangeParams(document, List.of(new Position(3, 20))))
                        .get()
                        .get(0)
                        .getRange());
        assertEquals(
                List.of(0, 0, 4, 8, 0, 1, 0, 5, 8, 0, 1, 0, 7, 0, 0, 0, 9, 1, 2, 0),
                documents
                        .semanticTokensFull(new SemanticTokensParams(document))
                        .get()
                        .getData()
                        .subList(0, 20));
        assertEquals(
                List.of(new ColorInformation(range(3, 18, 25), new Color(1, 0, 0, 1))),
                documents.documentColor(new DocumentColorParams(document)).get());
        assertEquals(
                "#0080FF",
                documents
                        .colorPresentation(
                                new ColorPresentationParams(document, new Color(0, 0.5, 1, 1), range(3, 18, 25)))
                        .get()
                        .get(0)
                        .getLabel());
    }

    private TextDocumentIdentifier open(String name, String text) {
        documents.didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri(name), "cws", 1, text)));
        return new TextDocumentIdentifier(uri(name));
    }

    private List<org.eclipse.lsp4j.Diagnostic> await(String name, int count) throws InterruptedException {
        PublishDiagnosticsParams next;
        do {
            next = published.take();
        } while (!next.getUri().equals(uri(name)) || next.getDiagnostics().size() != count);
        return next.getDiagnostics();
    }

    private String uri(String name) {
        return folder.resolve(name).toUri().toString();
    }

    private static Range range(int line, int start, int end) {
        return new Range(new Position(line, start), new Position(line, end));
    }

    private final class Client implements LanguageClient {
        @Override
        public void publishDiagnostics(PublishDiagnosticsParams diagnostics) {
            published.add(diagnostics);
        }

        @Override
        public void logMessage(MessageParams message) {
            throw new AssertionError(message.getMessage());
        }

        @Override
        public void showMessage(MessageParams message) {
            logMessage(message);
        }

        @Override
        public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams request) {
            throw new AssertionError(request.getMessage());
        }

        @Override
        public void telemetryEvent(Object event) {
            throw new AssertionError(event);
        }
    }
}

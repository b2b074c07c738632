package org.cws.dsl.tests.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.cws.dsl.tests.support.Launched;
import org.cws.dsl.tests.support.Run;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.services.LanguageServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What clients may do that the usual one does not. */
@Timeout(120)
class LanguageServerClientsTest {
    private static final String BASE = "abstract scenario Base { }\n";
    private static final String USER = "use \"base.cws\"\nabstract scenario User extends Base { }\n";
    private static final Position PARENT = new Position(1, 32);

    @TempDir
    private Path folder;

    private LanguageServer server;
    private ServerConnection connection;

    public static final class Client {
        @JsonNotification("textDocument/publishDiagnostics")
        public void publishDiagnostics(PublishDiagnosticsParams diagnostics) {
            // These tests ask, and read only the answers.
        }
    }

    @BeforeEach
    void connect() throws Exception {
        Files.writeString(folder.resolve("base.cws"), BASE);
        connection = new ServerConnection(new Client());
        server = connection.server();
    }

    @AfterEach
    void leave() throws Exception {
        if (!connection.served().isDone()) {
            server.shutdown().exceptionally(notInitialized -> null).get();
        }
        connection.close();
    }

    @Test
    void refusesRequestsAndDropsNewsUntilItIsInitialized() throws Exception {
        TextDocumentIdentifier early = open("user.cws", USER);
        assertRefused(
                ResponseErrorCode.ServerNotInitialized,
                server.getTextDocumentService().definition(new DefinitionParams(early, PARENT)));
        assertRefused(ResponseErrorCode.ServerNotInitialized, server.shutdown());

        server.initialize(new InitializeParams()).get();
        assertEquals(List.of(), parentsOf(early));
        assertEquals(1, parentsOf(open("user.cws", USER)).size());
        assertRefused(ResponseErrorCode.InvalidRequest, server.initialize(new InitializeParams()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"mods [old]", "{1} ^ `2`", "100% done", "no #1", "a+b", "arme\u0301e", "arm\u00e9e"})
    void findsTheFileOfAUriThatIsNotEscaped(String name) throws Exception {
        Path base =
                Files.writeString(Files.createDirectory(folder.resolve(name)).resolve("base.cws"), BASE);
        server.initialize(new InitializeParams()).get();
        assertEquals(
                List.of(base.toUri().toString()),
                parentsOf(open(name + "/user.cws", USER)).stream()
                        .map(Location::getUri)
                        .toList());
    }

    @Test
    void readsAReportedFileAgainThoughItsSizeAndTimeAreTheSame() throws Exception {
        server.initialize(new InitializeParams()).get();
        TextDocumentIdentifier user = open("user.cws", USER);
        assertEquals(1, parentsOf(user).size());
        Path base = folder.resolve("base.cws");
        FileTime time = Files.getLastModifiedTime(base);
        Files.setLastModifiedTime(Files.writeString(base, BASE.replace("Base", "Case")), time);
        server.getWorkspaceService()
                .didChangeWatchedFiles(new DidChangeWatchedFilesParams(
                        List.of(new FileEvent(base.toUri().toString(), FileChangeType.Changed))));
        assertEquals(List.of(), parentsOf(user));
    }

    @ParameterizedTest
    @CsvSource({"quickfix, true", "refactor quickfix, true", "'', true", "refactor, false", "source.fixAll, false"})
    void offersFixesOnlyWhereTheirKindIsAskedFor(String kinds, boolean offered) throws Exception {
        server.initialize(new InitializeParams()).get();
        CodeActionParams params = new CodeActionParams(
                open("user.cws", USER.replace("Base", "Basse")),
                new Range(PARENT, PARENT),
                new CodeActionContext(List.of(), List.of(kinds.split(" "))));
        assertEquals(
                offered,
                !server.getTextDocumentService().codeAction(params).get().isEmpty());
    }

    @Test
    void endsWithTheProcessThatInitializeNames() throws Exception {
        Process editor = launch("lsp").process();
        try {
            InitializeParams params = new InitializeParams();
            params.setProcessId((int) editor.pid());
            server.initialize(params).get();
            assertEquals(1, parentsOf(open("user.cws", USER)).size());
            assertFalse(connection.served().isDone());
        } finally {
            editor.destroyForcibly();
        }
        assertFalse(connection.served().get());
    }

    @Test
    void endsWithTheProcessThatItsCommandLineNames() throws Exception {
        Process editor = launch("lsp").process();
        Launched tool = launch("lsp", "--stdio", "--clientProcessId=" + editor.pid());
        editor.destroyForcibly();
        assertEquals(new Run(1, "", ""), tool.finished());
    }

    /** It waits for input, and so can also stand in for an editor. */
    private Launched launch(String... arguments) throws Exception {
        return Launched.in(folder, List.of(), "128m", arguments);
    }

    private TextDocumentIdentifier open(String name, String text) {
        String uri = folder.toUri() + name;
        server.getTextDocumentService()
                .didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri, "cws", 1, text)));
        return new TextDocumentIdentifier(uri);
    }

    private List<? extends Location> parentsOf(TextDocumentIdentifier document) throws Exception {
        return server.getTextDocumentService()
                .definition(new DefinitionParams(document, PARENT))
                .get()
                .getLeft();
    }

    private static void assertRefused(ResponseErrorCode code, Future<?> answer) {
        ResponseErrorException refusal = (ResponseErrorException)
                assertThrows(ExecutionException.class, answer::get).getCause();
        assertEquals(code.getValue(), refusal.getResponseError().getCode());
    }
}

package org.cws.dsl.lsp;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.ide.LanguageService;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeWatchedFilesCapabilities;
import org.eclipse.lsp4j.FileOperationFilter;
import org.eclipse.lsp4j.FileOperationOptions;
import org.eclipse.lsp4j.FileOperationPattern;
import org.eclipse.lsp4j.FileOperationsServerCapabilities;
import org.eclipse.lsp4j.HoverCapabilities;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;

/** What the client can do, as far as the answers depend on it. */
record Capabilities(boolean snippets, boolean markdown, boolean watches) {
    static Capabilities of(ClientCapabilities client) {
        Optional<TextDocumentClientCapabilities> text =
                Optional.ofNullable(client).map(ClientCapabilities::getTextDocument);
        return new Capabilities(
                text.map(TextDocumentClientCapabilities::getCompletion)
                        .map(CompletionCapabilities::getCompletionItem)
                        .map(CompletionItemCapabilities::getSnippetSupport)
                        .orElse(false),
                text.map(TextDocumentClientCapabilities::getHover)
                        .map(HoverCapabilities::getContentFormat)
                        .orElse(List.of())
                        .contains(MarkupKind.MARKDOWN),
                Optional.ofNullable(client)
                        .map(ClientCapabilities::getWorkspace)
                        .map(WorkspaceClientCapabilities::getDidChangeWatchedFiles)
                        .map(DidChangeWatchedFilesCapabilities::getDynamicRegistration)
                        .orElse(false));
    }

    static ServerCapabilities ofServer() {
        ServerCapabilities server = new ServerCapabilities();
        TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
        sync.setOpenClose(true);
        sync.setChange(TextDocumentSyncKind.Full);
        sync.setSave(true);
        server.setTextDocumentSync(sync);
        server.setCompletionProvider(
                new CompletionOptions(false, List.of(LanguageService.COMPLETION_TRIGGERS.split(""))));
        server.setHoverProvider(true);
        server.setDefinitionProvider(true);
        server.setReferencesProvider(true);
        server.setDocumentHighlightProvider(true);
        server.setRenameProvider(new RenameOptions(true));
        server.setCodeActionProvider(new CodeActionOptions(List.of(CodeActionKind.QuickFix)));
        server.setDocumentFormattingProvider(true);
        server.setDocumentSymbolProvider(true);
        server.setFoldingRangeProvider(true);
        server.setSelectionRangeProvider(true);
        server.setColorProvider(true);
        server.setSemanticTokensProvider(new SemanticTokensWithRegistrationOptions(TokenEncoding.legend(), true));
        server.setWorkspace(workspace());
        return server;
    }

    private static WorkspaceServerCapabilities workspace() {
        WorkspaceFoldersOptions folders = new WorkspaceFoldersOptions();
        folders.setSupported(true);
        folders.setChangeNotifications(true);
        FileOperationOptions filesAndFolders =
                new FileOperationOptions(List.of(new FileOperationFilter(new FileOperationPattern("**/*"), "file")));
        FileOperationsServerCapabilities operations = new FileOperationsServerCapabilities();
        operations.setWillRename(filesAndFolders);
        operations.setDidRename(filesAndFolders);
        WorkspaceServerCapabilities workspace = new WorkspaceServerCapabilities(folders);
        workspace.setFileOperations(operations);
        return workspace;
    }
}

package org.cws.dsl.lsp;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.RenameFilesParams;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.services.WorkspaceService;

/** Follows the client's folders and files. */
record WorkspaceEvents(ClientSession session) implements WorkspaceService {
    @Override
    public void didChangeConfiguration(DidChangeConfigurationParams params) {
        // The server has no settings.
    }

    @Override
    public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
        params.getChanges()
                .forEach(change -> session.folders().distrust(session.uris().path(change.getUri())));
        session.rescan();
    }

    @Override
    public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams params) {
        Uris uris = session.uris();
        params.getEvent().getRemoved().forEach(folder -> session.folders().remove(uris.path(folder.getUri())));
        params.getEvent().getAdded().forEach(folder -> session.folders().add(uris.path(folder.getUri())));
        session.rescan();
    }

    @Override
    public CompletableFuture<WorkspaceEdit> willRenameFiles(RenameFilesParams params) {
        session.rescan();
        Uris uris = session.uris();
        Map<Path, Path> moves = new HashMap<>();
        params.getFiles().forEach(move -> moves.put(uris.path(move.getOldUri()), uris.path(move.getNewUri())));
        return CompletableFuture.completedFuture(uris.edit(session.service().useEdits(moves)));
    }

    @Override
    public void didRenameFiles(RenameFilesParams params) {
        session.rescan();
    }
}

package org.cws.dsl.lsp;

import com.google.common.base.Suppliers;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.Supplier;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.ide.LanguageService;
import org.cws.dsl.ide.context.Snapshot;
import org.cws.dsl.syntax.ParsedSource;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.services.LanguageClient;

/** The open documents and the folders of one client. Only the thread that reads its messages uses it. */
final class ClientSession {
    private final Workspace workspace = new Workspace(Formats.LANGUAGE);
    private final ProjectFolders folders = new ProjectFolders();
    private final Uris uris = new Uris();
    private final LanguageService service = new LanguageService(workspace, folders);
    private Capabilities capabilities = Capabilities.of(null);
    private LanguageClient client;
    private DiagnosticPublisher publisher;

    /** Returns the work that a thread of its own must do until it is interrupted. */
    Runnable connect(LanguageClient remote) {
        client = remote;
        publisher = new DiagnosticPublisher(remote, uris);
        return publisher;
    }

    void serve(Capabilities announced) {
        capabilities = announced;
    }

    void shutDown() {
        publisher.silence();
    }

    void open(Path file, String text) {
        folders.open(file);
        edit(file, text);
        rescan();
    }

    void edit(Path file, String text) {
        // The publisher first, so that its outdated work does not go on while the text is parsed, once for both.
        Supplier<ParsedSource> parsed = Suppliers.memoize(() -> workspace.edit(file, text));
        publisher.edited(file, parsed);
        parsed.get();
    }

    void close(Path file) {
        folders.close(file);
        workspace.close(file);
        publisher.closed(file);
        rescan();
    }

    /** Looks for changes on disk, since not every client reports them. */
    void rescan() {
        Set<Path> changed = folders.rescan(workspace.remembered());
        changed.forEach(workspace::changed);
        publisher.rescanned(folders.projects(), changed);
    }

    /** The offset of a position; one past the end of its line or of the file means that end. */
    int offset(Path file, Position position) {
        return Snapshot.readable(workspace, file)
                .map(source -> Ranges.offset(source.text(), position))
                .orElse(0);
    }

    LanguageService service() {
        return service;
    }

    ProjectFolders folders() {
        return folders;
    }

    Uris uris() {
        return uris;
    }

    Capabilities capabilities() {
        return capabilities;
    }

    LanguageClient client() {
        return client;
    }
}

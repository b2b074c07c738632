package org.cws.benchmark;

import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import org.cws.dsl.lsp.CwsLanguageServer;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.Endpoint;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.services.ServiceEndpoints;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;

/** Types in a base file through the language server's streams, and times each key until that file's diagnostics come. */
final class ServerRuns implements Endpoint {
    private static final int WARM_UP = 100;
    private static final int KEYS = 100;
    private static final long KEY_MILLIS = 200;
    private static final double MILLIS = 1000;

    private final BlockingQueue<PublishDiagnosticsParams> published = new LinkedBlockingQueue<>();

    private ServerRuns() {}

    static void run(Inputs inputs) throws Exception {
        // The first pass only warms the code up, so that both projects meet it in the same state.
        new ServerRuns().typing(inputs.variants(1_000));
        double alone = new ServerRuns().typing(inputs.variants(1));
        double amongMany = new ServerRuns().typing(inputs.variants(1_000));
        Benchmark.row(
                "Five keys a second in a base of 1,000 variants: a key to its own diagnostics",
                "at most 1.5 times with one",
                amongMany <= 1.5 * alone,
                "%.1f ms; with one %.1f ms; %.2f times",
                amongMany * MILLIS,
                alone * MILLIS,
                amongMany / alone);
    }

    private double typing(Path project) throws Exception {
        ExecutorService threads = Executors.newCachedThreadPool();
        Pipe toServer = Pipe.open();
        Pipe toClient = Pipe.open();
        threads.submit(() -> CwsLanguageServer.serve(
                Channels.newInputStream(toServer.source()),
                Channels.newOutputStream(toClient.sink()),
                Optional.empty()));
        Launcher<LanguageServer> launcher = LSPLauncher.createClientLauncher(
                ServiceEndpoints.toServiceObject(this, LanguageClient.class),
                Channels.newInputStream(toClient.source()),
                Channels.newOutputStream(toServer.sink()),
                threads,
                messages -> messages);
        launcher.startListening();
        LanguageServer server = launcher.getRemoteProxy();
        InitializeParams start = new InitializeParams();
        start.setCapabilities(new ClientCapabilities());
        start.setWorkspaceFolders(List.of(new WorkspaceFolder(project.toUri().toString(), "project")));
        server.initialize(start).get();
        server.initialized(new InitializedParams());

        Path base = project.resolve("base/1861.cws");
        String uri = base.toUri().toString();
        String text = Files.readString(base);
        server.getTextDocumentService()
                .didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri, "cws", 0, text)));
        Timings timings = new Timings();
        for (int key = 1; key <= WARM_UP + KEYS; key++) {
            String typo = "Richmond" + key;
            DidChangeTextDocumentParams change = new DidChangeTextDocumentParams(
                    new VersionedTextDocumentIdentifier(uri, key),
                    List.of(new TextDocumentContentChangeEvent(text.replace("capital Richmond", "capital " + typo))));
            (key <= WARM_UP ? new Timings() : timings).time(() -> {
                server.getTextDocumentService().didChange(change);
                awaitDiagnostic(uri, "'" + typo + "'");
            });
            Thread.sleep(KEY_MILLIS);
        }
        server.shutdown().get();
        server.exit();
        threads.shutdown();
        toServer.sink().close();
        toClient.sink().close();
        return timings.median();
    }

    private void awaitDiagnostic(String uri, String words) throws InterruptedException {
        PublishDiagnosticsParams next;
        do {
            next = published.take();
        } while (!next.getUri().equals(uri) || !next.getDiagnostics().toString().contains(words));
    }

    @Override
    public void notify(String method, Object parameter) {
        if (parameter instanceof PublishDiagnosticsParams diagnostics) {
            published.add(diagnostics);
        }
    }

    @Override
    public CompletableFuture<?> request(String method, Object parameter) {
        return CompletableFuture.completedFuture(null);
    }
}

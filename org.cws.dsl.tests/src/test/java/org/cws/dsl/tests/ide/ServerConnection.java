package org.cws.dsl.tests.ide;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.cws.dsl.lsp.CwsLanguageServer;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.services.LanguageServer;

/** A language server on a thread of its own, which a client reaches through its streams. */
final class ServerConnection {
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Pipe toServer = Pipe.open();
    private final Pipe toClient = Pipe.open();
    private final LanguageServer server;
    private final Future<Boolean> served;

    ServerConnection(Object client) throws IOException {
        Launcher<LanguageServer> launcher = Launcher.createLauncher(
                client,
                LanguageServer.class,
                Channels.newInputStream(toClient.source()),
                Channels.newOutputStream(toServer.sink()),
                threads,
                messages -> messages);
        served = threads.submit(() -> CwsLanguageServer.serve(
                Channels.newInputStream(toServer.source()),
                Channels.newOutputStream(toClient.sink()),
                Optional.empty()));
        launcher.startListening();
        server = launcher.getRemoteProxy();
    }

    LanguageServer server() {
        return server;
    }

    /** What the server answers when it ends. */
    Future<Boolean> served() {
        return served;
    }

    /** Ends the server's input, and waits for it to end. */
    void close() throws IOException, InterruptedException, ExecutionException {
        toServer.sink().close();
        served.get();
        toClient.sink().close();
        threads.shutdown();
    }
}

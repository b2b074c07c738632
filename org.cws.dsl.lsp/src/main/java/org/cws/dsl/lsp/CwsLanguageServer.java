package org.cws.dsl.lsp;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.MessageConsumer;
import org.eclipse.lsp4j.jsonrpc.MessageIssueException;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.MessageIssue;
import org.eclipse.lsp4j.jsonrpc.messages.NotificationMessage;
import org.eclipse.lsp4j.jsonrpc.messages.RequestMessage;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;

/** Serves the language service to one client of the Language Server Protocol. */
public final class CwsLanguageServer implements LanguageServer {
    private final ClientSession session = new ClientSession();
    private final DocumentRequests documents = new DocumentRequests(session);
    private final WorkspaceEvents events = new WorkspaceEvents(session);
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private volatile boolean started;
    private volatile boolean shutDown;

    private CwsLanguageServer() {}

    /**
     * Serves until the client leaves, and tells whether it asked for a shutdown first.
     *
     * @param clientProcess the id of the client's process, if that is known before the client says it
     */
    public static boolean serve(InputStream in, OutputStream out, Optional<Long> clientProcess) {
        CwsLanguageServer server = new CwsLanguageServer();
        clientProcess.ifPresent(server::endWith);
        ExecutorService threads = Executors.newCachedThreadPool(task -> {
            Thread thread = new Thread(task, "cws-lsp");
            thread.setDaemon(true);
            return thread;
        });
        Launcher<LanguageClient> launcher =
                LSPLauncher.createServerLauncher(server, in, out, threads, server::whileRunning);
        Future<?> publishing = threads.submit(server.session.connect(launcher.getRemoteProxy()));
        Future<Void> listening = launcher.startListening();
        threads.execute(() -> server.ended.complete(awaitEnd(listening) && server.shutDown));
        try {
            return server.ended.join();
        } finally {
            publishing.cancel(true);
            threads.shutdown();
        }
    }

    /** A client that is killed may leave its streams open, since its other children hold them too. */
    private void endWith(long process) {
        ProcessHandle.of(process).ifPresentOrElse(client -> client.onExit().thenRun(this::exit), this::exit);
    }

    /** Before 'initialize' and after a shutdown the protocol lets only 'exit' through, and wants an error for each request. */
    private MessageConsumer whileRunning(MessageConsumer next) {
        return message -> {
            if (message instanceof RequestMessage request) {
                checkDue(request);
            }
            if (started && !shutDown
                    || !(message instanceof NotificationMessage news)
                    || "exit".equals(news.getMethod())) {
                next.consume(message);
            }
        };
    }

    private void checkDue(RequestMessage request) {
        boolean starts = "initialize".equals(request.getMethod());
        if (shutDown) {
            throw refusal(request, "The server has shut down.", ResponseErrorCode.InvalidRequest);
        } else if (started && starts) {
            throw refusal(request, "The server is initialized already.", ResponseErrorCode.InvalidRequest);
        } else if (!started && !starts) {
            throw refusal(request, "The server is not initialized yet.", ResponseErrorCode.ServerNotInitialized);
        }
    }

    private static MessageIssueException refusal(RequestMessage request, String reason, ResponseErrorCode code) {
        return new MessageIssueException(request, new MessageIssue(reason, code.getValue()));
    }

    private static boolean awaitEnd(Future<Void> listening) {
        try {
            listening.get();
            return true;
        } catch (InterruptedException | ExecutionException broken) {
            return false;
        }
    }

    @Override
    @SuppressWarnings("deprecation") // Clients without workspace folders still send only the root.
    public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
        Stream<String> roots = params.getWorkspaceFolders() == null
                ? Stream.ofNullable(params.getRootUri())
                : params.getWorkspaceFolders().stream().map(WorkspaceFolder::getUri);
        roots.forEach(root -> session.folders().add(session.uris().path(root)));
        session.serve(Capabilities.of(params.getCapabilities()));
        Optional.ofNullable(params.getProcessId()).ifPresent(this::endWith);
        started = true;
        return CompletableFuture.completedFuture(new InitializeResult(Capabilities.ofServer(), new ServerInfo("cws")));
    }

    @Override
    public void initialized(InitializedParams params) {
        if (session.capabilities().watches()) {
            FileSystemWatcher everything = new FileSystemWatcher(Either.forLeft("**/*"));
            Registration sources = new Registration(
                    "sources",
                    "workspace/didChangeWatchedFiles",
                    new DidChangeWatchedFilesRegistrationOptions(List.of(everything)));
            session.client().registerCapability(new RegistrationParams(List.of(sources)));
        }
        session.rescan();
    }

    @Override
    public CompletableFuture<Object> shutdown() {
        shutDown = true;
        session.shutDown();
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void exit() {
        ended.complete(shutDown);
    }

    @Override
    public void setTrace(SetTraceParams params) {
        // There is nothing to trace.
    }

    @Override
    public TextDocumentService getTextDocumentService() {
        return documents;
    }

    @Override
    public WorkspaceService getWorkspaceService() {
        return events;
    }
}

package org.cws.dsl.lsp;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.compiler.Compilation;
import org.cws.dsl.compiler.IncrementalBuild;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.games.Formats;
import org.cws.dsl.ide.LanguageService;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.syntax.ParsedSource;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.services.LanguageClient;

/** Keeps the diagnostics of all projects up to date in the background. A newer change cuts the work in hand short. */
final class DiagnosticPublisher implements Runnable {
    private final LanguageClient client;
    private final Uris uris;
    private final BlockingQueue<Runnable> news = new LinkedBlockingQueue<>();

    private final Compilation.Receiver untilNews = Compilation.Receiver.checkingWhile(news::isEmpty);
    private final Workspace workspace = new Workspace(Formats.LANGUAGE);
    private final Map<Path, IncrementalBuild> builds = new HashMap<>();
    private final Set<Path> changed = new LinkedHashSet<>();
    private final Set<Path> typedIn = new LinkedHashSet<>();
    private final Set<Path> due = new LinkedHashSet<>();
    private final Set<Path> marked = new HashSet<>();
    private Map<Path, Set<Path>> projects = Map.of();
    private Map<Path, Set<Path>> built = Map.of();
    private boolean silent;

    DiagnosticPublisher(LanguageClient client, Uris uris) {
        this.client = client;
        this.uris = uris;
    }

    void edited(Path file, Supplier<ParsedSource> source) {
        news.add(() -> {
            workspace.edit(source.get());
            typedIn.add(file);
            touched(file);
        });
    }

    void closed(Path file) {
        news.add(() -> {
            workspace.close(file);
            typedIn.remove(file);
            touched(file);
        });
    }

    private void touched(Path file) {
        changed.add(file);
        due.add(file);
    }

    void rescanned(Map<Path, Set<Path>> sources, Set<Path> changedOnDisk) {
        news.add(() -> {
            projects = sources;
            changedOnDisk.forEach(workspace::changed);
            changed.addAll(changedOnDisk);
        });
    }

    @Override
    public void run() {
        try {
            while (true) {
                news.take().run();
                if (news.isEmpty()) {
                    updateAndPublish();
                }
            }
        } catch (InterruptedException ended) {
            Thread.currentThread().interrupt();
        }
    }

    private void updateAndPublish() {
        try {
            publishEarly();
            update();
            if (news.isEmpty()) {
                due.forEach(this::publish);
                due.clear();
            }
        } catch (FileFailure | RuntimeException failure) {
            builds.clear();
            client.logMessage(new MessageParams(MessageType.Error, "cws could not check the .cws files: " + failure));
        }
    }

    /** What was just typed in does not wait for the files that use it. */
    private void publishEarly() {
        LanguageService service = new LanguageService(workspace, file -> projects.values().stream()
                .filter(sources -> sources.contains(file))
                .findFirst()
                .orElse(Set.of()));
        List<Path> files = List.copyOf(typedIn);
        typedIn.clear();
        files.forEach(file -> service.earlyDiagnostics(file).ifPresent(found -> publish(file, found.stream())));
    }

    private void update() throws FileFailure {
        if (builds.keySet().removeIf(this::isOutdated)) {
            due.addAll(marked);
        }
        for (Map.Entry<Path, Set<Path>> project : projects.entrySet()) {
            Set<Path> known = builds.containsKey(project.getKey()) ? built.get(project.getKey()) : Set.of();
            IncrementalBuild build =
                    builds.computeIfAbsent(project.getKey(), folder -> new IncrementalBuild(workspace));
            Map<Boolean, List<Path>> own = Stream.concat(
                            changed.stream(), project.getValue().stream().filter(file -> !known.contains(file)))
                    .distinct()
                    .collect(Collectors.partitioningBy(
                            file -> project.getValue().contains(file) || known.contains(file)));
            due.addAll(build.update(own.get(true), untilNews).revalidated());
            due.addAll(build.updateUsed(own.get(false), untilNews).revalidated());
        }
        built = projects;
        changed.clear();
    }

    /** A build keeps a source for as long as it exists, so one whose project loses an existing source starts afresh. */
    private boolean isOutdated(Path folder) {
        Set<Path> sources = projects.get(folder);
        return sources == null
                || built.get(folder).stream().anyMatch(file -> !sources.contains(file) && workspace.exists(file));
    }

    private void publish(Path file) {
        boolean opened = uris.wasOpened(file);
        Stream<List<Diagnostic>> byBuild =
                builds.values().stream().map(build -> opened ? build.marks(file) : build.diagnostics(file));
        publish(file, byBuild.flatMap(List::stream));
    }

    private void publish(Path file, Stream<Diagnostic> diagnostics) {
        List<org.eclipse.lsp4j.Diagnostic> found = diagnostics
                .map(diagnostic -> ProtocolValues.diagnostic(diagnostic, uris))
                .distinct()
                .toList();
        if (!found.isEmpty()) {
            marked.add(file);
        }
        if (!found.isEmpty() || marked.remove(file) || uris.wasOpened(file)) {
            send(new PublishDiagnosticsParams(uris.uri(file), found));
        }
    }

    /** After a shutdown the client may be gone. */
    synchronized void silence() {
        silent = true;
    }

    private synchronized void send(PublishDiagnosticsParams diagnostics) {
        if (!silent) {
            client.publishDiagnostics(diagnostics);
        }
    }
}

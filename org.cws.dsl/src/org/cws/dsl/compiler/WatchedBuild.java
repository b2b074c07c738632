package org.cws.dsl.compiler;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.io.SourceWatcher;

/** Keeps the sources at some paths compiled, and notices changes to them and to the files that they use. */
public final class WatchedBuild {
    private final List<Path> paths;
    private final Consumer<FileFailure> unreadable;
    private final Set<String> told = new HashSet<>();
    private final IncrementalBuild build;
    private final SourceWatcher own = new SourceWatcher();
    private final SourceWatcher outside = new SourceWatcher();
    private Set<Path> used = Set.of();

    /** The consumer is told once of each folder that cannot be read. */
    public WatchedBuild(Language language, List<Path> paths, Consumer<FileFailure> unreadable) {
        this.build = new IncrementalBuild(new Workspace(language));
        this.paths = paths;
        this.unreadable = unreadable;
    }

    /** Compiles what has changed, and what that affects; at first, everything. Nothing if nothing has changed. */
    public Optional<IncrementalBuild.Update> poll(Compilation.Receiver receiver) throws FileFailure {
        List<Path> changed = new ArrayList<>(own.changesAmong(
                SourceFinder.find(paths.stream().filter(Files::exists).toList(), this::skip)));
        build.adopt(changed);
        changed.addAll(outside.changesAmong(used));
        if (changed.isEmpty()) {
            return Optional.empty();
        }
        IncrementalBuild.Update update = build.updateUsed(changed, receiver);
        used = build.usedOutside();
        outside.follow(used);
        return Optional.of(update);
    }

    public List<Diagnostic> diagnostics() {
        return build.diagnostics();
    }

    private void skip(FileFailure failure) {
        if (told.add(failure.getMessage())) {
            unreadable.accept(failure);
        }
    }
}

package org.cws.dsl.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.cws.dsl.compiler.Compilation;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.install.BuildOutput;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.OutputFolder;
import org.cws.dsl.io.Overwriting;
import org.cws.dsl.text.Wording;

/** Writes each definition's files on a second thread, while the next is being compiled. */
final class BackgroundWriter implements Compilation.Receiver, AutoCloseable {
    private static final String FLAWED = ": not built, because of errors";
    /** Beyond this many waiting, the compiling thread writes too, which bounds the memory. */
    private static final int MOST_WAITING = 16;

    static {
        // Ctrl+C lets the definition that is being written finish.
        Runtime.getRuntime().addShutdownHook(new Thread(OutputFolder::finishWriting));
    }

    /** What became of one definition, and why its files could not be written. */
    record Outcome(String summary, Optional<String> failure, List<String> warnings) {}

    private final Console console;
    private final Path output;
    private final Overwriting overwriting;
    private final List<CompletableFuture<Outcome>> outcomes = new ArrayList<>();
    private final ExecutorService writer = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(MOST_WAITING),
            new ThreadPoolExecutor.CallerRunsPolicy());

    BackgroundWriter(Console console, Path output, Overwriting overwriting) {
        this.console = console;
        this.output = output;
        this.overwriting = overwriting;
    }

    @Override
    public void accept(Compiled<?> definition) {
        outcomes.add(CompletableFuture.supplyAsync(() -> generate(definition), writer));
    }

    @Override
    public boolean proceed(Path file, int done, int total) {
        console.progress().count(done, total);
        return true;
    }

    @Override
    public void unresolved(Declaration declaration) {
        outcomes.add(CompletableFuture.completedFuture(new Outcome(declaration + FLAWED, Optional.empty(), List.of())));
    }

    /** Waits for the definitions that have come since the last call, and gives their outcomes in order. */
    List<Outcome> finish() {
        List<Outcome> finished = outcomes.stream().map(CompletableFuture::join).toList();
        outcomes.clear();
        return finished;
    }

    @Override
    public void close() {
        writer.shutdown();
    }

    private Outcome generate(Compiled<?> definition) {
        if (!definition.valid()) {
            return new Outcome(definition.title() + FLAWED, Optional.empty(), List.of());
        }
        try {
            BuildOutput written =
                    BuildOutput.write(definition, output.resolve(definition.name()), name -> false, overwriting);
            return new Outcome(
                    definition.title() + ": " + Wording.count(written.files().size(), "file") + " in "
                            + console.shown(written.folder()),
                    Optional.empty(),
                    written.warnings());
        } catch (FileFailure failure) {
            return new Outcome(
                    definition.title() + ": not built, because a file cannot be written",
                    Optional.of(failure.getMessage()),
                    List.of());
        }
    }
}

package org.cws.dsl.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.cws.dsl.compiler.Compilation;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.compiler.IncrementalBuild;
import org.cws.dsl.compiler.WatchedBuild;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.text.Wording;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cws build}. */
@Command(description = "Compile sources to the games' files, each definition into a folder of its name.")
final class BuildCommand extends Subcommand implements Compilation.Receiver {
    private static final String FLAWED = "not generated, because of errors";
    private static final long WATCH_MILLIS = 250;

    @Parameters(
            paramLabel = "PATH",
            defaultValue = ".",
            description = "Sources, or folders to search for them. Default: the current folder.")
    private List<String> paths;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            defaultValue = "generated",
            description = "Where the definitions' folders go. Default: generated.")
    private String output;

    @Option(names = "--watch", description = "Keep running, and rebuild what each saved file affects.")
    private boolean watch;

    private final List<String> outcomes = new ArrayList<>();
    private boolean unwritten;

    @Override
    public Integer call() throws FileFailure {
        if (watch) {
            return watch();
        }
        List<Diagnostic> diagnostics = Compilation.run(new Workspace(), sources(paths), this);
        if (outcomes.isEmpty() && statusOf(diagnostics) == Status.DONE) {
            outcomes.add("Nothing to generate: the sources hold only maps, rosters or abstract declarations.");
        }
        report(diagnostics);
        return unwritten ? Status.FAILED : statusOf(diagnostics);
    }

    /** Runs until it is interrupted. */
    private int watch() throws FileFailure {
        // A path that is wrong from the start is a wrong call; one that goes away later is not.
        SourceFinder.find(resolve(paths));
        WatchedBuild build = new WatchedBuild(resolve(paths));
        String lastFailure = "";
        for (boolean first = true; !Thread.interrupted(); first = false) {
            try {
                Optional<IncrementalBuild.Update> update = build.poll(this);
                if (first || update.isPresent()) {
                    update.ifPresent(done -> done.gone()
                            .forEach(name ->
                                    outcomes.add(name + " is no longer declared; its folder is left as it is")));
                    outcomes.add("Watching for changes. Ctrl+C stops.");
                    report(build.diagnostics());
                }
                lastFailure = "";
            } catch (FileFailure failure) {
                if (!failure.getMessage().equals(lastFailure)) {
                    console().fail(failure.getMessage());
                }
                lastFailure = failure.getMessage();
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(WATCH_MILLIS));
        }
        return Status.DONE;
    }

    private void report(List<Diagnostic> diagnostics) {
        console().report(diagnostics);
        outcomes.forEach(console()::say);
        outcomes.clear();
        console().flush();
    }

    @Override
    public void unresolved(Declaration declaration) {
        outcomes.add(declaration + ": " + FLAWED);
    }

    @Override
    public void accept(Compiled<?> definition) {
        Path folder = console().resolve(output).resolve(definition.name());
        try {
            outcomes.add(definition.title() + ": "
                    + (definition.valid()
                            ? Wording.count(
                                            SafeOutput.write(folder, definition.files())
                                                    .size(),
                                            "file") + " in " + console().shown(folder)
                            : FLAWED));
        } catch (FileFailure failure) {
            unwritten = true;
            console().fail(failure.getMessage());
            outcomes.add(definition.title() + ": not generated, because a file cannot be written");
        }
    }
}

package org.cws.dsl.cli;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.cws.dsl.compiler.Compilation;
import org.cws.dsl.compiler.IncrementalBuild;
import org.cws.dsl.compiler.WatchedBuild;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.SourceFinder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cws build}. */
@Command(description = "Build the games' files from .cws files, each mod into a folder of its name.")
final class BuildCommand extends Subcommand {
    private static final long WATCH_MILLIS = 250;

    @Parameters(
            paramLabel = "PATH",
            defaultValue = ".",
            description = "The .cws files, or folders to search for them. Default: the current folder.")
    private List<String> paths;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            defaultValue = "generated",
            description = "Where the mods' folders go. Default: generated.")
    private String output;

    @Option(names = "--watch", description = "Keep running, and rebuild what each saved file affects.")
    private boolean watch;

    @Option(names = "--force", description = "Overwrite files even if no build of the same mod wrote them.")
    private boolean force;

    @Override
    public Integer call() throws Failure {
        try (BackgroundWriter generator = new BackgroundWriter(
                console(), console().resolve(output), overwriting(force, "choose another folder with -o"))) {
            return watch ? watch(generator) : build(generator);
        }
    }

    private int build(BackgroundWriter generator) throws Failure {
        List<Diagnostic> diagnostics = Compilation.run(new Workspace(Formats.LANGUAGE), sources(paths), generator);
        List<BackgroundWriter.Outcome> outcomes = generator.finish();
        report(diagnostics, outcomes);
        if (outcomes.isEmpty() && !hasSkipped() && statusOf(diagnostics) == Status.DONE) {
            console().say("Nothing to build: the .cws files hold only maps, rosters or abstract bases.");
        }
        return outcomes.stream().anyMatch(outcome -> outcome.failure().isPresent())
                ? Status.FAILED
                : statusOf(diagnostics);
    }

    /** Runs until it is interrupted, or nothing takes its output. */
    private int watch(BackgroundWriter generator) throws Failure {
        // A path that is wrong from the start is a wrong call; one that goes away later is not.
        SourceFinder.find(resolve(paths), toldByTheWatch -> {});
        WatchedBuild build = new WatchedBuild(Formats.LANGUAGE, resolve(paths), this::skip);
        String lastFailure = "";
        for (boolean first = true; !Thread.interrupted() && !console().out().checkError(); first = false) {
            try {
                Optional<IncrementalBuild.Update> update = build.poll(generator);
                if (first || update.isPresent()) {
                    report(build.diagnostics(), generator.finish());
                    update.ifPresent(done -> done.gone().forEach(name -> console()
                            .say(name + " is no longer in any .cws file; its folder is left as it is")));
                    console().say("Watching for changes. Ctrl+C stops.");
                    console().flush();
                }
                lastFailure = "";
            } catch (Failure failure) {
                if (!failure.getMessage().equals(lastFailure)) {
                    console().fail(failure.getMessage());
                }
                lastFailure = failure.getMessage();
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(WATCH_MILLIS));
        }
        return Status.DONE;
    }

    private void report(List<Diagnostic> diagnostics, List<BackgroundWriter.Outcome> outcomes) {
        console().report(diagnostics);
        outcomes.forEach(outcome -> outcome.failure().ifPresent(console()::fail));
        outcomes.forEach(outcome -> console().say(outcome.summary()));
        outcomes.forEach(outcome -> console().warn(outcome.warnings()));
    }
}

package org.cws.dsl.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.compiler.Compilation;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.LegacyData;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Severity;
import org.cws.dsl.games.Formats;
import org.cws.dsl.install.ModdedGame;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.text.Wording;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cws check}. */
@Command(description = "Look for problems in .cws files, or in a game's own files. Writes nothing.")
final class CheckCommand extends Subcommand {
    @Parameters(
            paramLabel = "PATH",
            defaultValue = ".",
            description = "The .cws files, a game's files, folders with either, or packs. Default: the current folder.")
    private List<String> paths;

    @Option(
            names = "--format",
            paramLabel = "text|json",
            defaultValue = "text",
            description = "With json, print one array, for other programs to read.")
    private OutputFormat format;

    @Option(names = "--strict", description = "Exit with 1 on a warning too.")
    private boolean strict;

    @Override
    public Integer call() throws Failure {
        InputPaths inputs = InputPaths.find(resolve(paths), "check", this);
        List<String> checked = new ArrayList<>();
        Diagnostics found = new Diagnostics();
        found.addAll(Compilation.run(new Workspace(Formats.LANGUAGE), inputs.sources(), new Compilation.Receiver() {
            @Override
            public void accept(Compiled<?> definition) {
                checked.add(definition.name());
            }

            @Override
            public boolean proceed(Path file, int done, int total) {
                console().progress().count(done, total);
                return true;
            }
        }));
        for (LegacyData.FileSet set : inputs.legacy()) {
            try {
                set.read("Checked", found).ifPresent(definition -> checked.add(definition.name()));
            } catch (FileFailure unreadable) {
                skip(unreadable);
            }
        }
        for (Path game : inputs.legacyFolders()) {
            try {
                new ModdedGame(game).interruption().ifPresent(found::add);
            } catch (FileFailure unreadable) {
                skip(unreadable);
            }
        }
        List<Diagnostic> diagnostics = found.list();
        if (format == OutputFormat.JSON) {
            console().say(DiagnosticJson.of(diagnostics, console()));
        } else {
            console().report(diagnostics);
            if (!found.hasErrors()) {
                console().say("No errors in " + Wording.count(checked.size(), "mod") + ".");
            }
        }
        return strict && diagnostics.stream().anyMatch(diagnostic -> diagnostic.severity() == Severity.WARNING)
                ? Status.FLAWED
                : statusOf(diagnostics);
    }
}

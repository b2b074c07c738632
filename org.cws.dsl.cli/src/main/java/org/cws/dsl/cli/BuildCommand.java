package org.cws.dsl.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.compiler.Compilation;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.text.Wording;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cws build}. */
@Command(description = "Compile sources to the games' files, each definition into a folder of its name.")
final class BuildCommand extends Subcommand {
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

    private boolean unwritten;

    @Override
    public Integer call() throws FileFailure {
        List<String> outcomes = new ArrayList<>();
        List<Diagnostic> diagnostics =
                Compilation.run(new Workspace(), sources(paths), definition -> outcomes.add(generate(definition)));
        console().report(diagnostics);
        outcomes.forEach(console()::say);
        if (outcomes.isEmpty() && statusOf(diagnostics) == Status.DONE) {
            console().say("Nothing to generate: the sources hold only maps, rosters or abstract declarations.");
        }
        return unwritten ? Status.FAILED : statusOf(diagnostics);
    }

    private String generate(Compiled<?> definition) {
        if (!definition.valid()) {
            return definition.title() + ": not generated, because of errors";
        }
        Path folder = console().resolve(output).resolve(definition.name());
        try {
            return definition.title() + ": "
                    + Wording.count(SafeOutput.write(folder, definition.files()).size(), "file") + " in "
                    + console().shown(folder);
        } catch (FileFailure failure) {
            unwritten = true;
            console().fail(failure.getMessage());
            return definition.title() + ": not generated, because a file cannot be written";
        }
    }
}

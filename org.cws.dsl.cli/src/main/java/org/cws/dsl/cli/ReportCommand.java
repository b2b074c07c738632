package org.cws.dsl.cli;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.tools.preview.Report;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cws report}. */
@Command(description = "Write a self-contained HTML page with the pictures and figures of each definition.")
final class ReportCommand extends Subcommand {
    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Sources, legacy files, or folders with either.")
    private List<String> paths;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            required = true,
            description = "Where the pages go.")
    private String output;

    @Override
    public Integer call() throws Failure {
        InputPaths inputs = InputPaths.find(resolve(paths), "report on", this);
        List<String> outcomes = new ArrayList<>();
        List<Diagnostic> diagnostics = Report.run(inputs.sources(), inputs.legacy(), (title, page) -> {
            try {
                outcomes.add(title + ": "
                        + console()
                                .shown(SafeOutput.write(console().resolve(output), List.of(page))
                                        .get(0)));
            } catch (FileFailure unwritable) {
                skip(unwritable);
            }
        });
        console().report(diagnostics);
        outcomes.forEach(console()::say);
        if (outcomes.isEmpty() && !hasSkipped() && statusOf(diagnostics) == Status.DONE) {
            console().say("Nothing to report on: the sources hold only maps, rosters or abstract declarations.");
        }
        return statusOf(diagnostics);
    }
}

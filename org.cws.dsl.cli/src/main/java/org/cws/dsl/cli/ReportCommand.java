package org.cws.dsl.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.tools.preview.ComparisonReport;
import org.cws.dsl.tools.preview.Report;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cws report}. */
@Command(description = "Write a web page with the pictures and values of each mod, or one that compares two.")
final class ReportCommand extends Subcommand {
    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "The .cws files, a game's files, or folders with either.")
    private List<String> paths;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            defaultValue = "reports",
            description = "Where the pages go; by default into reports.")
    private String output;

    @Option(
            names = "--against",
            paramLabel = "BASE",
            description =
                    "Write one page that sets each value of PATH beside that of BASE. Each is a game's files, a .cws "
                            + "file with one mod, or FILE.cws:Name.")
    private String base;

    @Option(names = "--force", description = "Overwrite files even if they are not earlier reports on the same mods.")
    private boolean force;

    @Override
    public Integer call() throws Failure {
        return base == null ? reportOnEach() : compare();
    }

    private int compare() throws Failure {
        if (paths.size() > 1) {
            throw new UsageError("--against compares one mod with its base, so it takes one PATH, not " + paths.size());
        }
        Workspace workspace = new Workspace(Formats.LANGUAGE);
        SelectedDefinition subject =
                SelectedDefinition.of(paths.get(0), console().folder(), workspace);
        SelectedDefinition other = SelectedDefinition.of(base, console().folder(), workspace);
        Diagnostics errors = new Diagnostics();
        Stream.of(other, subject).forEach(selection -> errors.addAll(selection.comparisonErrors()));
        console().report(errors.list());
        if (other.isComparable() && subject.isComparable()) {
            ComparisonReport report = ComparisonReport.of(other, subject, workspace);
            console().say(write(report.title(), report.file()));
            return statusOf(errors.list());
        }
        return Status.FLAWED;
    }

    /** Returns the line that tells where the page is. */
    private String write(String title, OutputFile page) throws FileFailure {
        return title + ": "
                + console()
                        .shown(Report.write(
                                console().resolve(output), page, overwriting(force, "choose another folder with -o")));
    }

    private int reportOnEach() throws Failure {
        InputPaths inputs = InputPaths.find(resolve(paths), "report on", this);
        List<String> outcomes = new ArrayList<>();
        List<Diagnostic> diagnostics = Report.run(inputs.sources(), inputs.legacy(), (title, page) -> {
            try {
                outcomes.add(write(title, page));
            } catch (FileFailure unwritable) {
                skip(unwritable);
            }
        });
        console().report(diagnostics);
        outcomes.forEach(console()::say);
        if (outcomes.isEmpty() && !hasSkipped() && statusOf(diagnostics) == Status.DONE) {
            console().say("Nothing to report on: the .cws files hold only maps, rosters or abstract bases.");
        }
        return statusOf(diagnostics);
    }
}

package org.cws.dsl.cli;

import java.nio.file.Path;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.Failure;
import org.cws.dsl.tools.sheets.SheetExport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cws export}. */
@Command(description = "Write a scenario's cities, commanders and armies as a workbook.")
final class ExportCommand extends Subcommand {
    @Parameters(
            paramLabel = "SCENARIO",
            description = "A .cws file with one scenario, FILE.cws:Name, a game's own files, or a pack.")
    private String source;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE.xlsx",
            required = true,
            description = "The workbook to write.")
    private String output;

    @Option(names = "--force", description = "Overwrite the workbook if it exists.")
    private boolean force;

    @Override
    public Integer call() throws Failure {
        SelectedDefinition selection =
                SelectedDefinition.of(source, console().folder(), new Workspace(Formats.LANGUAGE), SheetExport::takes);
        if (!selection.isComparable()) {
            console().report(selection.errors());
            console().fail("nothing is exported, because of the errors");
            return Status.FLAWED;
        }
        Path target = console().resolve(output);
        SheetExport.write(selection.definition().orElseThrow(), target, overwriting(force, "choose another name"));
        console().say("Wrote " + console().shown(target) + ".");
        return Status.DONE;
    }
}

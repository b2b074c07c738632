package org.cws.dsl.cli;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.DefinitionNames;
import org.cws.dsl.compiler.ImportSummary;
import org.cws.dsl.compiler.LegacyImport;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.Encodings;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.tools.sheets.SheetExport;
import org.cws.dsl.tools.sheets.SheetImport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cws import}. */
@Command(
        description = "Turn a game's own files, or a spreadsheet of cities, commanders and armies, into one .cws file.")
final class ImportCommand extends Subcommand {
    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "A game's folder, its data files, a pack, or spreadsheets.")
    private List<String> paths;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE.cws",
            required = true,
            description = "The .cws file to write.")
    private String output;

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "The mod's name. Default: from the name of the .cws file.")
    private String name;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description =
                    "The letters that the text files use, such as windows-1250 for Central Europe. A file that says "
                            + "this itself is read as it says.")
    private String encoding;

    @Option(
            names = "--onto",
            paramLabel = "FILE.cws[:Name]",
            description = "The scenario that the spreadsheets change. The .cws file then holds only the differences.")
    private String onto;

    @Option(names = "--force", description = "Overwrite the .cws file if it exists.")
    private boolean force;

    @Override
    public Integer call() throws Failure {
        Path target = console().resolve(output);
        SourceFinder.requireSourceName(target, console().shown(target));
        overwriting(force, "choose another name").permitSource(target);
        Optional<Charset> charset = Optional.ofNullable(encoding).flatMap(Encodings::named);
        if (encoding != null && charset.isEmpty()) {
            throw new UsageError(Encodings.unknown(encoding));
        }
        String definition = name == null ? DefinitionNames.forFile(target) : NewCommand.usable(name);
        boolean lists = onto != null;
        for (Path path : resolve(paths)) {
            if (!Files.exists(path)) {
                throw new FileFailure("read", path, new NoSuchFileException(path.toString()));
            }
            lists = lists || SheetImport.holdsLists(path, charset);
        }
        LegacyImport result = lists
                ? ofLists(new SheetImport(resolve(paths), charset, target), definition)
                : ofGameFiles(charset, definition);
        if (result.source().isEmpty()) {
            console().report(result.diagnostics());
            console().fail("nothing was imported, because " + (lists ? "of the errors" : result.whyNoSource()));
            return Status.FLAWED;
        }
        String imported = result.source().get();
        SafeOutput.write(target, imported.getBytes(StandardCharsets.UTF_8));
        int status = statusOf(result.diagnostics());
        console().say("Imported " + ImportSummary.of(imported, Formats.PARSER) + ".");
        console()
                .say("Wrote " + console().shown(target)
                        + (status == Status.DONE ? "." : ", with the errors in it. 'cws check' shows them there."));
        if (status == Status.DONE && !result.diagnostics().isEmpty()) {
            console().say("What follows is about the files that were read. None of it stops a build.");
        }
        console().report(result.diagnostics());
        return status;
    }

    private LegacyImport ofLists(SheetImport lists, String definition) throws Failure {
        return onto == null
                ? lists.alone(definition)
                : lists.onto(
                        SelectedDefinition.of(
                                onto, console().folder(), new Workspace(Formats.LANGUAGE), SheetExport::takes),
                        definition);
    }

    private LegacyImport ofGameFiles(Optional<Charset> charset, String definition) throws Failure {
        for (Path path : resolve(paths)) {
            if (Formats.LEGACY.setsIn(List.of(path)).isEmpty()) {
                throw new UsageError(
                        "there is nothing to import in " + console().shown(path) + "; name " + Formats.LEGACY.kinds());
            }
        }
        return LegacyImport.of(
                Formats.LANGUAGE,
                Formats.LEGACY.withCompanionsIn(resolve(paths)).stream()
                        .map(set -> set.in(charset))
                        .toList(),
                definition);
    }
}

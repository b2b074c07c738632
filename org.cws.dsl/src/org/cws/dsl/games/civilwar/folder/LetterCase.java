package org.cws.dsl.games.civilwar.folder;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Severity;
import org.cws.dsl.games.civilwar.scenario.layout.GameFile;
import org.cws.dsl.games.civilwar.scenario.schema.TuningSchema;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.GameFiles;
import org.cws.dsl.text.Span;

/** Finds the data files that version 1.7 misses on Linux, where it opens only names in the letter case that it ships. */
public record LetterCase(ScenarioFolders game) {
    private static final String LINUX_PROGRAM = "cws";
    private static final List<String> OWN = List.of(
            GameFile.INI.standardName(),
            GameFile.GRD.standardName(),
            GameFile.DAT.standardName(),
            TuningSchema.FILE_NAME);
    private static final List<String> SHARED = List.of(ScenarioList.FILE_NAME, "EVENTS.DAT", TuningSchema.FILE_NAME);

    /** Reports on the files that the game reads for the scenario in a folder. */
    public void check(Path folder, Diagnostics diagnostics) throws FileFailure {
        diagnostics.addAll(inSharedFiles());
        diagnostics.addAll(in(folder, OWN));
    }

    /** What a player must hear of the files that all scenarios share, but for those that an install writes anew. */
    public List<String> warnings(List<String> written) throws FileFailure {
        List<String> folded = written.stream().map(FileNames::folded).toList();
        return inSharedFiles().stream()
                .filter(finding -> Files.isDirectory(finding.span().path())
                        || !folded.contains(FileNames.folded(
                                GameFiles.nameOf(game.game(), finding.span().path()))))
                .map(finding -> finding.message() + "; rename it")
                .toList();
    }

    private List<Diagnostic> inSharedFiles() throws FileFailure {
        List<Diagnostic> findings =
                new ArrayList<>(in(game.game(), List.of(ScenarioFolders.SCENARIOS, GameFile.CFG.standardName())));
        findings.addAll(in(GameFiles.locate(game.game(), ScenarioFolders.SCENARIOS), SHARED));
        return findings;
    }

    private List<Diagnostic> in(Path folder, List<String> names) throws FileFailure {
        List<String> present = GameFiles.entries(folder).stream()
                .map(entry -> entry.getFileName().toString())
                .toList();
        List<Diagnostic> findings = new ArrayList<>();
        for (String name : names) {
            Optional<String> misspelt =
                    present.stream().filter(name::equalsIgnoreCase).findFirst();
            if (misspelt.isPresent() && !present.contains(name)) {
                findings.add(finding(folder.resolve(misspelt.get()), name));
            }
        }
        return findings;
    }

    private Diagnostic finding(Path file, String name) {
        boolean optional = name.equals(TuningSchema.FILE_NAME);
        Diagnostic finding = ListCodes.LETTER_CASE
                .at(
                        Span.wholeFile(file),
                        "on Linux the game " + (optional ? "plays without " : "stops without ")
                                + GameFiles.nameOf(game.game(), file) + ", since it opens only " + name)
                .help("rename it to " + name)
                .repair("reads it as Windows does");
        return Files.isRegularFile(game.game().resolve(LINUX_PROGRAM)) ? finding.as(Severity.ERROR) : finding;
    }
}

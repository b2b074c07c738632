package org.cws.dsl.games.civilwar.scenario.reading;

import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.folder.ScenarioFolders;
import org.cws.dsl.games.civilwar.folder.SisterGames;
import org.cws.dsl.games.civilwar.scenario.layout.GameFile;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.NotepadNames;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** Completes a set of data files with their partners from the same folder. */
final class PartnerFiles {
    private PartnerFiles() {}

    /** A file for each kind, though perhaps no CFG; nothing, after an error, if one is missing or there are two. */
    static Optional<Map<GameFile, Path>> complete(List<Path> files, Diagnostics diagnostics) throws FileFailure {
        Map<GameFile, Path> set = new EnumMap<>(GameFile.class);
        for (Path file : files) {
            if (!Files.exists(file)) {
                throw new FileFailure("read", file, new NoSuchFileException(file.toString()));
            }
            Path twin = set.putIfAbsent(GameFile.of(file).orElseThrow(), file);
            if (twin != null) {
                diagnostics.add(ScenarioCodes.INCOMPLETE_GAME_DATA
                        .at(
                                Span.wholeFile(file),
                                twin.getFileName() + " and " + file.getFileName()
                                        + " are of one kind, and a scenario has one of each")
                        .help("name the files that belong together"));
                return Optional.empty();
            }
        }
        Path first = files.get(0);
        boolean alternate = files.stream().anyMatch(GameFile::isAlternate);
        List<Path> beside = NotepadNames.withoutCopies(SourceFinder.entries(first.getParent()));
        Optional<ScenarioFolders> game = ScenarioFolders.holding(first.getParent());
        if (!set.keySet().containsAll(EnumSet.range(GameFile.INI, GameFile.DAT))) {
            SisterGames.refuse(first.getParent());
            (game.isPresent() && !alternate ? game.get().filesOf(first.getParent()) : beside)
                    .stream()
                            .filter(alternate ? GameFile::isAlternate : GameFile::isStandard)
                            .forEach(file -> set.putIfAbsent(GameFile.of(file).orElseThrow(), file));
        }
        List<String> missing = EnumSet.range(GameFile.INI, GameFile.DAT).stream()
                .filter(kind -> !set.containsKey(kind))
                .map(GameFile::standardName)
                .toList();
        if (!missing.isEmpty()) {
            diagnostics.add(ScenarioCodes.INCOMPLETE_GAME_DATA
                    .at(Span.wholeFile(first), "the scenario cannot be read without " + Wording.allOf(missing))
                    .note("the game's files name each other's cities and commanders by number, so they are read"
                            + " together")
                    .help("name a folder that holds them all, or name each file"));
            return Optional.empty();
        }
        if (!set.containsKey(GameFile.CFG)) {
            diagnostics.add(ScenarioCodes.FILES_NOT_READ.at(
                    Span.wholeFile(set.get(GameFile.INI)),
                    "there is no CWS.CFG among the files, so the options have their defaults"));
        }
        beside.stream()
                .filter(file -> !alternate && GameFile.isAlternate(file))
                .findFirst()
                .ifPresent(file -> diagnostics.add(ScenarioCodes.FILES_NOT_READ
                        .at(
                                Span.wholeFile(file),
                                "the game's second map (ALTMAP) lies beside these files, and is not read")
                        .help("to read it, name ALTMAP.INI, ALTMAP.GRD and ALTLEAD.DAT")));
        return Optional.of(set);
    }
}

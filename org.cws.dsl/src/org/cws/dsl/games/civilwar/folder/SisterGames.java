package org.cws.dsl.games.civilwar.folder;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.games.civilwar.scenario.layout.GameFile;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.GameFiles;
import org.cws.dsl.io.SourceFinder;

/** Recognises the other games of the same family, whose files look like a scenario's and mean something else. */
public final class SisterGames {
    private static final Map<String, String> BY_PREFIX = Map.of("NWS", "Wars of Napoleon", "WW", "World War 2");

    private SisterGames() {}

    /** Fails on a sister game's folder. One that holds a scenario or a source of ours is never taken for that. */
    public static void refuse(Path folder) throws FileFailure {
        Optional<String> sister = in(folder);
        if (sister.isPresent()) {
            throw new FileFailure(folder + " " + sister.get() + "; name a folder of Civil War Strategy");
        }
    }

    /** Says which one a folder holds, beginning with "holds". */
    public static Optional<String> in(Path folder) throws FileFailure {
        List<Path> entries = GameFiles.entries(folder);
        Optional<Path> setup =
                entries.stream().filter(file -> gameOf(file).isPresent()).findFirst();
        if (setup.isEmpty()
                || entries.stream().anyMatch(SisterGames::isOurs)
                || ScenarioFolders.at(folder).isPresent()) {
            return Optional.empty();
        }
        return Optional.of("holds " + gameOf(setup.get()).orElseThrow() + " ("
                + setup.get().getFileName() + "), a sister game whose files cws can neither read nor write");
    }

    private static Optional<String> gameOf(Path file) {
        String name = FileNames.folded(file);
        return BY_PREFIX.entrySet().stream()
                .filter(game -> name.startsWith(game.getKey()) && name.endsWith(".INI"))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /** Only the commanders' file and the setup have names that no sister game would use. */
    private static boolean isOurs(Path file) {
        return SourceFinder.isSource(file)
                || (GameFile.isStandard(file) || GameFile.isAlternate(file))
                        && EnumSet.of(GameFile.INI, GameFile.DAT)
                                .contains(GameFile.of(file).orElseThrow());
    }
}

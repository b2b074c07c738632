package org.cws.dsl.games.civilwar.events.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.cws.dsl.games.civilwar.events.schema.EventFile;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.GameFiles;

/** Where a game of version 1.7 keeps its events. */
final class EventPlace {
    static final String FOLDER = "scenarios";
    static final String FILE = FOLDER + "/" + EventFile.NAME;
    /** No file holds a version, so this one tells 1.7 from the earlier ones. */
    static final String LIST = FOLDER + "/SCENARIOS.LST";

    private EventPlace() {}

    static boolean isGame(Path folder) throws FileFailure {
        return Files.isRegularFile(GameFiles.locate(folder, LIST));
    }

    /** The game whose events lie directly in a folder. */
    static Optional<Path> gameAround(Path folder) throws FileFailure {
        return FOLDER.equalsIgnoreCase(String.valueOf(folder.getFileName())) && isGame(folder.getParent())
                ? Optional.of(folder.getParent())
                : Optional.empty();
    }
}

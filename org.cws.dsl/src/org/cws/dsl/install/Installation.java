package org.cws.dsl.install;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.GameFiles;
import org.cws.dsl.spi.GameFormat;
import org.cws.dsl.text.Wording;

/**
 * What installing a definition in a game, or restoring the game, has done.
 *
 * @param files the game's files that were written or deleted
 * @param backup the folder that holds the originals
 * @param notes whole sentences on where to find things
 * @param warnings what the player should know
 */
public record Installation(List<Path> files, Path backup, List<String> notes, List<String> warnings) {
    /** The ways out of a game whose files are half changed. */
    static final String REMEDY = "install again to finish, or restore the game ('cws restore') to undo it";

    /** Returns a game to its state before the installs since the last restore. The copies stay. */
    public static Installation restore(Path game, List<GameFormat<?>> formats) throws FileFailure {
        requireFolder(game);
        return new ModdedGame(game).restore(formats);
    }

    /** "A, B and C". */
    public String fileNames() {
        return Wording.allOf(files, file -> GameFiles.nameOf(backup.getParent(), file));
    }

    static void requireFolder(Path game) throws FileFailure {
        if (!Files.isDirectory(game)) {
            throw new FileFailure(game + " is not a folder; name the one that holds the game's data files");
        }
    }
}

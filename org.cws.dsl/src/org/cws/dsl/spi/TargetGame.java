package org.cws.dsl.spi;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Predicate;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.GameFiles;

/**
 * A game's folder before an install or a restore. A name is a path within it, in any letter case, with / between its
 * steps.
 *
 * @param added tells the files that the game did not have until an install put them there
 */
public record TargetGame(Path folder, Predicate<String> added, Originals originals) {
    /** The game's files as they were before the mods that are in it. */
    @FunctionalInterface
    public interface Originals {
        Optional<byte[]> read(String name) throws FileFailure;
    }

    public Optional<byte[]> read(String name) throws FileFailure {
        return GameFiles.read(GameFiles.locate(folder, name));
    }

    public boolean has(String name) throws FileFailure {
        return Files.exists(GameFiles.locate(folder, name));
    }

    /** Whether it has a file that no install added. */
    public boolean hasOwn(String name) throws FileFailure {
        return has(name) && !added.test(name);
    }
}

package org.cws.dsl.install;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.io.SourceFinder;

/** Finds a game's files whatever their letter case, and changes several together: all of them or none. */
final class GameFiles {
    private GameFiles() {}

    /** The file of a name in a folder, spelt as it is there; as given if there is none. */
    static Path locate(Path folder, String name) throws FileFailure {
        List<Path> found = !Files.isDirectory(folder)
                ? List.of()
                : SourceFinder.entries(folder).stream()
                        .filter(entry ->
                                FileNames.folded(entry.getFileName().toString()).equals(FileNames.folded(name)))
                        .toList();
        if (found.size() > 1) {
            throw new FileFailure(folder + " holds both " + found.get(0).getFileName() + " and "
                    + found.get(1).getFileName() + "; remove the one that the game does not use");
        }
        return found.isEmpty() ? folder.resolve(name) : found.get(0);
    }

    static Optional<byte[]> read(Path file) throws FileFailure {
        try {
            return Files.exists(file) ? Optional.of(Files.readAllBytes(file)) : Optional.empty();
        } catch (IOException cause) {
            throw new FileFailure("read", file, cause);
        }
    }

    /** Gives each file its content, or deletes it where there is none. After a failure they are as before. */
    static void changeTogether(Map<Path, Optional<byte[]>> contents) throws FileFailure {
        Map<Path, Optional<byte[]>> before = new LinkedHashMap<>();
        for (Path file : contents.keySet()) {
            before.put(file, read(file));
        }
        try {
            apply(contents);
        } catch (FileFailure failure) {
            try {
                apply(before);
            } catch (FileFailure again) {
                throw new FileFailure(
                        failure.getMessage() + "; some files are changed, and 'cws restore' brings the originals back");
            }
            throw new FileFailure(failure.getMessage() + "; the game's files are as they were");
        }
    }

    static void delete(Path file) throws FileFailure {
        try {
            Files.deleteIfExists(file);
        } catch (IOException cause) {
            throw new FileFailure("delete", file, cause);
        }
    }

    private static void apply(Map<Path, Optional<byte[]>> contents) throws FileFailure {
        Map<Path, byte[]> written = new LinkedHashMap<>();
        contents.forEach((file, content) -> content.ifPresent(bytes -> written.put(file, bytes)));
        SafeOutput.write(written);
        for (Path file : contents.keySet()) {
            if (!written.containsKey(file)) {
                delete(file);
            }
        }
    }
}

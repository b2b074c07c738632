package org.cws.dsl.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds a game's files whatever their letter case. A name is a path within a folder, with / between its steps. */
public final class GameFiles {
    private GameFiles() {}

    /** The file of a name, spelt as it is there; as given where there is none. */
    public static Path locate(Path folder, String name) throws FileFailure {
        Path path = folder;
        for (String step : name.split("/")) {
            List<Path> found = entries(path).stream()
                    .filter(entry -> FileNames.folded(entry).equals(FileNames.folded(step)))
                    .toList();
            if (found.size() > 1) {
                throw new FileFailure(path + " holds both " + found.get(0).getFileName() + " and "
                        + found.get(1).getFileName() + "; remove the one that the game does not use");
            }
            path = found.isEmpty() ? path.resolve(step) : found.get(0);
        }
        return path;
    }

    public static String nameOf(Path folder, Path file) {
        return folder.relativize(file).toString().replace(folder.getFileSystem().getSeparator(), "/");
    }

    /** Nothing, if there is no such folder. */
    public static List<Path> entries(Path folder) throws FileFailure {
        return Files.isDirectory(folder) ? SourceFinder.entries(folder) : List.of();
    }

    /** Nothing, if there is no such file. */
    public static Optional<byte[]> read(Path file) throws FileFailure {
        return Files.exists(file) ? Optional.of(bytes(file)) : Optional.empty();
    }

    public static byte[] bytes(Path file) throws FileFailure {
        try {
            return Files.readAllBytes(file);
        } catch (IOException cause) {
            throw new FileFailure("read", file, cause);
        }
    }

    /** The first so many bytes, or all of a shorter file. */
    public static byte[] start(Path file, int length) throws FileFailure {
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(length);
        } catch (IOException cause) {
            throw new FileFailure("read", file, cause);
        }
    }

    public static boolean holds(Path file, Optional<byte[]> content) throws FileFailure {
        return Arrays.equals(read(file).orElse(null), content.orElse(null));
    }

    /** The folders that writing a file would create. */
    public static List<Path> missingFolders(Path file) {
        return Stream.iterate(file.getParent(), folder -> folder != null && !Files.exists(folder), Path::getParent)
                .toList();
    }

    /** What killed writes have left beside a file. */
    public static List<Path> draftsOf(Path file) throws FileFailure {
        return entries(file.getParent()).stream()
                .filter(entry -> SafeOutput.isDraftOf(entry, file))
                .toList();
    }
}

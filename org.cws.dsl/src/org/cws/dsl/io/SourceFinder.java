package org.cws.dsl.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the sources in files and folders. */
public final class SourceFinder {
    private SourceFinder() {}

    /** Whether a file is a source by its name. The game keeps its high scores under the same extension. */
    public static boolean isSource(Path file) {
        return FileNames.hasExtension(file, "cws")
                && !"HISCORE.CWS".equals(FileNames.folded(file.getFileName().toString()));
    }

    /** The sources at or below each path, once each and in a stable order. Hidden folders are passed over. */
    public static List<Path> find(Collection<Path> paths) throws FileFailure {
        Set<Path> found = new LinkedHashSet<>();
        Set<Path> entered = new HashSet<>();
        for (Path path : paths) {
            Path start = path.toAbsolutePath().normalize();
            if (!Files.exists(start)) {
                throw new FileFailure("read", path, new NoSuchFileException(path.toString()));
            }
            collect(start, entered, found);
        }
        return List.copyOf(found);
    }

    /** What a folder holds, in a stable order. */
    public static List<Path> entries(Path folder) throws FileFailure {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted(Comparator.comparing(Path::toString)).toList();
        } catch (IOException cause) {
            throw new FileFailure("read", folder, cause);
        }
    }

    /** A folder that links lead to several times, or that links to itself, is entered once. */
    private static void collect(Path path, Set<Path> entered, Set<Path> found) throws FileFailure {
        if (!Files.isDirectory(path)) {
            if (isSource(path)) {
                found.add(path);
            }
        } else if (entered.add(realPath(path))) {
            for (Path entry : entries(path)) {
                if (!entry.getFileName().toString().startsWith(".")) {
                    collect(entry, entered, found);
                }
            }
        }
    }

    private static Path realPath(Path folder) throws FileFailure {
        try {
            return folder.toRealPath();
        } catch (IOException cause) {
            throw new FileFailure("read", folder, cause);
        }
    }
}

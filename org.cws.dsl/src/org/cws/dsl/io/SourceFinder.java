package org.cws.dsl.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.DosFileAttributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finds the sources in files and folders. */
public final class SourceFinder {
    /** These have no hidden mark on another system, or on a disk that came from one. */
    private static final Set<String> SYSTEM_FOLDERS = Set.of("$RECYCLE.BIN", "SYSTEM VOLUME INFORMATION", "LOST+FOUND");

    private SourceFinder() {}

    /** Whether a file is a source by its name. The game keeps its high scores under the same extension. */
    public static boolean isSource(Path file) {
        return FileNames.hasExtension(file, "cws") && !"HISCORE.CWS".equals(FileNames.folded(file));
    }

    /** For a source that is about to be written; the text is its path as the user knows it. */
    public static void requireSourceName(Path file, String shown) throws UsageError {
        if (!isSource(file)) {
            throw new UsageError(shown + " cannot be a .cws file: its name must end in .cws, and not be HISCORE.CWS");
        }
    }

    /** The sources at or below each path. It fails on a folder that cannot be read. */
    public static List<Path> find(Collection<Path> paths) throws FileFailure {
        List<FileFailure> unreadable = new ArrayList<>();
        List<Path> found = find(paths, unreadable::add);
        if (!unreadable.isEmpty()) {
            throw unreadable.get(0);
        }
        return found;
    }

    /**
     * The sources at or below each path, once each and in a stable order. Hidden folders are passed over.
     *
     * @param unreadable told of each folder that cannot be read, while the search goes on
     */
    public static List<Path> find(Collection<Path> paths, Consumer<FileFailure> unreadable) throws FileFailure {
        Set<Path> found = new LinkedHashSet<>();
        Set<Path> entered = new HashSet<>();
        for (Path path : paths) {
            Path start = path.toAbsolutePath().normalize();
            if (!Files.exists(start)) {
                throw new FileFailure("read", path, new NoSuchFileException(path.toString()));
            }
            collect(start, entered, found, unreadable);
        }
        return List.copyOf(found);
    }

    /** What a folder holds, in a stable order. */
    public static List<Path> entries(Path folder) throws FileFailure {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted(Comparator.comparing(Path::toString)).toList();
        } catch (IOException cause) {
            throw new FileFailure("read", folder, cause);
        } catch (UncheckedIOException halfWay) {
            throw new FileFailure("read", folder, halfWay.getCause());
        }
    }

    /** A folder that links lead to several times, or that links to itself, is entered once. */
    private static void collect(Path path, Set<Path> entered, Set<Path> found, Consumer<FileFailure> unreadable) {
        try {
            if (!Files.isDirectory(path)) {
                if (isSource(path)) {
                    found.add(path);
                }
            } else if (entered.add(path.toRealPath())) {
                for (Path entry : entries(path)) {
                    if (!isHidden(entry)) {
                        collect(entry, entered, found, unreadable);
                    }
                }
            }
        } catch (IOException cause) {
            unreadable.accept(new FileFailure("read", path, cause));
        } catch (FileFailure failure) {
            unreadable.accept(failure);
        }
    }

    /** Windows marks its own folders as hidden, such as the link "My Music" in Documents, which nobody may list. */
    private static boolean isHidden(Path entry) {
        String name = entry.getFileName().toString();
        try {
            return name.startsWith(".")
                    || SYSTEM_FOLDERS.contains(FileNames.folded(name))
                    || Files.isDirectory(entry)
                            && Files.readAttributes(entry, DosFileAttributes.class, LinkOption.NOFOLLOW_LINKS)
                                    .isHidden();
        } catch (IOException | UnsupportedOperationException noSuchMark) {
            return false;
        }
    }
}

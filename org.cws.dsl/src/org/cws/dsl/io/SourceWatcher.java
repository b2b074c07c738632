package org.cws.dsl.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Tells which files have been added, changed or deleted since it last looked.
 * Looking again works the same on every system and share, and for folders that come and go.
 */
public final class SourceWatcher {
    private record Stamp(FileTime modified, long size, Object identity) {}

    private Map<Path, Stamp> seen = Map.of();

    /** Compares the files that there are now, in order, with those of the last call. */
    public List<Path> changesAmong(Collection<Path> files) {
        Map<Path, Stamp> now = new LinkedHashMap<>();
        files.forEach(file -> stamp(file).ifPresent(stamp -> now.put(file, stamp)));
        Map<Path, Stamp> before = seen;
        seen = now;
        return Stream.concat(now.keySet().stream(), before.keySet().stream())
                .distinct()
                .filter(file -> !Objects.equals(before.get(file), now.get(file)))
                .toList();
    }

    private static Optional<Stamp> stamp(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return Optional.of(new Stamp(attributes.lastModifiedTime(), attributes.size(), attributes.fileKey()));
        } catch (IOException gone) {
            return Optional.empty();
        }
    }
}

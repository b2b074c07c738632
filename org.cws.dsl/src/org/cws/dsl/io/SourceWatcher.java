package org.cws.dsl.io;

import java.io.IOException;
import java.io.InputStream;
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
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

/**
 * Tells which files have been added, changed or deleted since it last looked.
 * Looking again works the same on every system and share, and for folders that come and go.
 */
public final class SourceWatcher {
    /** A copy may keep size and time, so the bytes are compared too. The files take turns, to keep a look cheap. */
    private static final int READ_PER_LOOK = 50;

    private record Attributes(FileTime modified, long size, Object identity) {}

    private record Stamp(Attributes attributes, long checksum) {}

    private Map<Path, Stamp> seen = Map.of();
    private int looks;

    /** Compares the files that there are now, in order, with those of the last call. */
    public List<Path> changesAmong(Collection<Path> files) {
        int turns = files.size() / READ_PER_LOOK + 1;
        int place = Math.floorMod(looks++, turns);
        Map<Path, Stamp> now = new LinkedHashMap<>();
        for (Path file : files) {
            stamp(file, place++ % turns == 0).ifPresent(stamp -> now.put(file, stamp));
        }
        Map<Path, Stamp> before = seen;
        seen = now;
        return Stream.concat(now.keySet().stream(), before.keySet().stream())
                .distinct()
                .filter(file -> !Objects.equals(before.get(file), now.get(file)))
                .toList();
    }

    /** Watches these files from now on. A change to one that it knew already is left for the next look. */
    public void follow(Collection<Path> files) {
        Map<Path, Stamp> now = new LinkedHashMap<>();
        for (Path file : files) {
            Optional.ofNullable(seen.get(file)).or(() -> stamp(file, true)).ifPresent(stamp -> now.put(file, stamp));
        }
        seen = now;
    }

    private Optional<Stamp> stamp(Path file, boolean read) {
        try {
            BasicFileAttributes found = Files.readAttributes(file, BasicFileAttributes.class);
            Attributes attributes = new Attributes(found.lastModifiedTime(), found.size(), found.fileKey());
            return Optional.ofNullable(seen.get(file))
                    .filter(known -> !read && known.attributes.equals(attributes))
                    .or(() -> Optional.of(new Stamp(attributes, found.isRegularFile() ? checksum(file) : 0)));
        } catch (IOException gone) {
            return Optional.empty();
        }
    }

    private static long checksum(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            Checksum sum = new CRC32C();
            sum.update(in.readNBytes(Limits.SOURCE_BYTES));
            return sum.getValue();
        } catch (IOException unreadable) {
            // The build says why, and runs again once the file can be read.
            return -1;
        }
    }
}

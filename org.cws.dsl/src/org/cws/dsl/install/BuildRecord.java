package org.cws.dsl.install;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.GameFiles;
import org.cws.dsl.io.OutputFile;

/** What builds of a definition have written into its folder, since the games' files have no room to say so themselves. */
final class BuildRecord {
    private static final String NAME = ".cws-build";

    private final String heading;
    private final Map<String, String> checksums = new TreeMap<>();

    /** The record of another definition, like a damaged one, vouches for nothing. */
    BuildRecord(Path folder, String title) throws FileFailure {
        heading = "cws-build 1 " + title;
        List<String> lines = GameFiles.read(folder.resolve(NAME))
                .map(bytes -> new String(bytes, StandardCharsets.UTF_8).lines().toList())
                .orElse(List.of());
        if (lines.indexOf(heading) == 0) {
            lines.stream()
                    .skip(1)
                    .map(line -> line.split(" ", 2))
                    .filter(parts -> parts.length == 2)
                    .forEach(parts -> checksums.put(parts[1], parts[0]));
        }
    }

    /** Whether a file is still as a build wrote it. */
    boolean lists(String name, byte[] content) {
        return checksum(content).equals(checksums.get(name));
    }

    /** The record once these files are written too. */
    OutputFile with(List<OutputFile> files) {
        Map<String, String> all = new TreeMap<>(checksums);
        files.forEach(file -> all.put(file.name(), checksum(file.bytes())));
        StringBuilder text = new StringBuilder(heading).append('\n');
        all.forEach((name, sum) -> text.append(sum).append(' ').append(name).append('\n'));
        return OutputFile.text(NAME, text, StandardCharsets.UTF_8);
    }

    /** It need only tell an edit, and a digest would slow the start of every build. */
    private static String checksum(byte[] content) {
        CRC32 checksum = new CRC32();
        checksum.update(content);
        return Long.toHexString(checksum.getValue());
    }
}

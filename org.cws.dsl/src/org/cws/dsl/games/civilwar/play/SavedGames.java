package org.cws.dsl.games.civilwar.play;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.GameFiles;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.io.SourceFinder;

/**
 * Remembers the map that each saved game in a private copy was played on, since the game's own file holds only city
 * numbers. The note's first line is the digest of the last map; each other line has that of a save and of its map.
 */
final class SavedGames {
    private static final String NOTE = "saved-maps.txt";

    private SavedGames() {}

    static boolean isSave(Path file) {
        return FileNames.hasExtension(file, "sav");
    }

    /** Notes that a map is played next, and returns the names of the saves that belong to another. */
    static List<String> switchTo(byte[] mapFile, Path copy) throws FileFailure {
        String map = DigestUtils.sha256Hex(mapFile);
        Path note = copy.resolve(NOTE);
        byte[] notes = GameFiles.read(note).orElse(new byte[0]);
        List<String> known =
                new String(notes, StandardCharsets.US_ASCII).lines().toList();
        String lastMap = known.isEmpty() ? map : known.get(0);
        List<String> lines = new ArrayList<>(List.of(map));
        List<String> outdated = new ArrayList<>();
        for (Path file : SourceFinder.entries(copy)) {
            if (isSave(file) && Files.isRegularFile(file)) {
                String save = DigestUtils.sha256Hex(GameFiles.bytes(file)) + " ";
                String line = known.stream()
                        .filter(noted -> noted.startsWith(save))
                        .findFirst()
                        .orElse(save + lastMap);
                lines.add(line);
                if (!line.endsWith(map)) {
                    outdated.add(file.getFileName().toString());
                }
            }
        }
        SafeOutput.write(note, String.join("\n", lines).getBytes(StandardCharsets.US_ASCII));
        return outdated;
    }
}

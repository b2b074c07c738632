package org.cws.dsl.games.civilwar.play;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.cws.dsl.games.civilwar.folder.SisterGames;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.GameFiles;
import org.cws.dsl.io.SourceFinder;

/**
 * The program in the user's copy of Civil War Strategy.
 *
 * @param fingerprint tells one build from another
 */
public record GameProgram(Path file, Kind kind, String fingerprint) {
    private static final List<String> NAMES = List.of("CWS", "CWS.EXE", "CWSTRAT.EXE");

    private static final int WINDOWS_HEADER_POINTER = 0x3C;
    private static final int FINGERPRINT_LENGTH = 8;

    /** What the program runs on. Its name is no guide, since all versions share it. */
    public enum Kind {
        DOS_157("the DOS game 1.57"),
        OTHER_DOS("a DOS version other than 1.57"),
        WINDOWS("a Windows version"),
        UNIX("a version for Linux or macOS");

        private final String title;

        Kind(String title) {
            this.title = title;
        }

        String title() {
            return title;
        }

        boolean isDos() {
            return this == DOS_157 || this == OTHER_DOS;
        }
    }

    /** A folder may hold the DOS game beside a later version. Without the preferred kind, the DOS game is taken. */
    public static GameProgram in(Path folder, Kind preferred) throws FileFailure {
        if (!Files.isDirectory(folder)) {
            throw new FileFailure(folder + " is not a folder; name the one that holds the game's CWS.EXE");
        }
        SisterGames.refuse(folder);
        List<GameProgram> programs = new ArrayList<>();
        for (Path file : SourceFinder.entries(folder)) {
            if (NAMES.contains(FileNames.folded(file)) && Files.isRegularFile(file)) {
                byte[] bytes = GameFiles.bytes(file);
                String fingerprint = DigestUtils.sha256Hex(bytes).substring(0, FINGERPRINT_LENGTH);
                programs.add(new GameProgram(file, kindOf(file, bytes), fingerprint));
            }
        }
        return programs.stream()
                .min(Comparator.comparing((GameProgram program) -> program.kind != preferred)
                        .thenComparing(GameProgram::kind))
                .orElseThrow(() -> new FileFailure(
                        folder + " holds no CWS.EXE; name the folder of your own copy of Civil War Strategy"));
    }

    Path folder() {
        return file.getParent();
    }

    private static Kind kindOf(Path file, byte[] bytes) throws FileFailure {
        String content = new String(bytes, StandardCharsets.ISO_8859_1);
        if (!FileNames.hasExtension(file, "exe")) {
            return Kind.UNIX;
        } else if (!content.startsWith("MZ") || bytes.length < WINDOWS_HEADER_POINTER + Integer.BYTES) {
            throw new FileFailure(file + " is not a program; it may be damaged, so unpack the game again");
        }
        int header = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(WINDOWS_HEADER_POINTER);
        if (content.startsWith("PE\0\0", header)) {
            return Kind.WINDOWS;
        }
        return content.contains("v1.57") ? Kind.DOS_157 : Kind.OTHER_DOS;
    }
}

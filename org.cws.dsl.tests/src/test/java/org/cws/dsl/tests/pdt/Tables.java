package org.cws.dsl.tests.pdt;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.tests.support.Run;
import org.cws.dsl.tests.support.Sources;

/** Tables to test with, as the lines of a main.pdt, and the way from such a file to a source and back. */
final class Tables {
    static final String FILE = "main.pdt";
    static final Charset WINDOWS = Charset.forName("windows-1252");
    static final String USES =
            "use \"battleground/15-minutes.cws\" use \"battleground/5-minutes.cws\" use \"battleground/wet-weather.cws\"\n";

    /** The index of the first weapon's line. */
    static final int WEAPONS = 39;

    private Tables() {}

    static Sources variant(String parents, String body) throws FileFailure {
        return Sources.compile(USES + "pdt Mod extends " + parents + " {\n" + body + "\n}\n");
    }

    /** An example's lines, to be changed. */
    static List<String> lines(String example) throws FileFailure {
        return new ArrayList<>(variant(example, "").lines(FILE));
    }

    static byte[] bytes(List<String> lines) {
        return (String.join("\r\n", lines) + "\r\n").getBytes(WINDOWS);
    }

    static Run check(Path folder, List<String> lines) throws IOException {
        Files.write(folder.resolve(FILE), bytes(lines));
        return Run.in(folder, "check", FILE);
    }

    /** Imports a file as Table.cws, and gives what that builds. */
    static String rebuilt(Path folder, byte[] file) throws IOException {
        Files.write(folder.resolve(FILE), file);
        Run.in(folder, "import", FILE, "-o", "Table.cws", "--force").succeeded();
        Run.in(folder, "build", "Table.cws").succeeded();
        return Files.readString(folder.resolve("generated/Table").resolve(FILE), WINDOWS);
    }

    /** Insists that the lines come back byte for byte, and gives the source that they became. */
    static String assertSurvives(Path folder, List<String> lines) throws IOException {
        assertEquals(new String(bytes(lines), WINDOWS), rebuilt(folder, bytes(lines)));
        return Files.readString(folder.resolve("Table.cws"));
    }
}

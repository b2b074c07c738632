package org.cws.dsl.tests.compiler;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An encoding that is only assumed is named, can be overruled, and costs no byte. */
class EncodingsTest {
    private static final String TABLE = """
            Name,Type,R - Low,R - High,G - Low,G - High,B - Low,B - High
            Łąka,hex,10,14,20,24,30,34
            Steep,slope,0,255,0,255,0,255
            """;

    @TempDir
    private Path folder;

    private Path write(String name, String text, String charset) throws Exception {
        return Files.writeString(folder.resolve(name), text, Charset.forName(charset));
    }

    private String imported() throws Exception {
        return Files.readString(folder.resolve("a.cws"));
    }

    @ParameterizedTest
    @CsvSource({"windows-1250, Łąka", "windows-1252, Orléans", "Shift_JIS, 林", "UTF-16BE, Łódź", "x-UTF-16LE-BOM, Łódź"
    })
    void formatKeepsTheBytesOfEveryLetter(String charset, String word) throws Exception {
        Path file = write("a.cws", "// " + word + "\nterrain   T { slope S }\n", charset);
        Run.in(folder, "format").succeeded();
        assertArrayEquals(("// " + word + "\nterrain T { slope S }\n").getBytes(charset), Files.readAllBytes(file));
    }

    @ParameterizedTest
    @CsvSource({
        "windows-1250, // Ťažká pôda",
        "Shift_JIS, // 森、林",
        "ISO-8859-1, \u00EF\u00BB\u00BF// H\u00E4nge",
        "IBM437, terrain Bogotá { slope S }"
    })
    void formatLeavesAloneWhatWouldNotSurvive(String charset, String line) throws Exception {
        Path file = write("a.cws", line + "\nterrain   T { slope S }\n", charset);
        byte[] before = Files.readAllBytes(file);
        Run format = Run.in(folder, "format");
        assertArrayEquals(before, Files.readAllBytes(file));
        assertEquals(1, format.status());
        assertEquals(List.of("warning[assumed-encoding]"), format.codes());
        assertTrue(format.out().contains("would be lost"), format.out());
    }

    @Test
    void importNamesTheEncodingThatItAssumesAndTakesAnother() throws Exception {
        write("a.csv", TABLE, "windows-1250");
        Run assumed = Run.in(folder, "import", "a.csv", "-o", "a.cws").succeeded();
        assertTrue(
                assumed.err().contains("is read as Western European text")
                        && imported().contains("£¹ka"),
                assumed.err());
        Run named = Run.in(folder, "import", "a.csv", "-o", "a.cws", "--force", "--encoding", "windows-1250");
        assertEquals(List.of(), named.succeeded().codes());
        assertTrue(imported().contains("Łąka"), imported());
    }

    @Test
    void aMarkWinsOverTheNamedEncoding() throws Exception {
        write("a.csv", '\uFEFF' + TABLE, "UTF-8");
        Run.in(folder, "import", "a.csv", "-o", "a.cws", "--encoding", "cp437").succeeded();
        assertTrue(imported().contains("Łąka"), imported());
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, 1, error[undecodable-text]", "Polish, 2, no set of letters is called 'Polish'"})
    void importsNothingInAnEncodingThatDoesNotFit(String encoding, int status, String words) throws Exception {
        write("a.csv", TABLE, "windows-1250");
        Run run = Run.in(folder, "import", "a.csv", "-o", "a.cws", "--encoding", encoding);
        assertEquals(status, run.status());
        assertTrue(run.err().contains(words), run.err());
        assertFalse(Files.exists(folder.resolve("a.cws")));
    }

    @Test
    void aScenarioFileIsReadInTheNamedEncoding() throws Exception {
        Path game = built("scenario");
        Path leaders = game.resolve("CWSLEAD.DAT");
        String text = Files.readString(leaders, StandardCharsets.ISO_8859_1);
        Files.writeString(leaders, text.replaceFirst("[A-Za-z]+", "é"), Charset.forName("windows-1252"));
        assertFalse(Run.in(game, "check").codes().contains("warning[assumed-encoding]"));
        Run assumed = Run.in(game, "import", ".", "-o", "assumed.cws");
        assertTrue(assumed.err().contains("is read as DOS text"), assumed.err());
        Run.in(folder, "import", game.toString(), "-o", "a.cws", "--encoding", "windows-1252")
                .succeeded();
        assertTrue(imported().contains(" é "), imported());
    }

    @ParameterizedTest
    @CsvSource({"scenario, CWS.INI", "scenario, CWS.CFG", "pdt, main.pdt"})
    void recognisesTheExtensionThatNotepadAdds(String kind, String name) throws Exception {
        Path game = built(kind);
        Files.copy(game.resolve(name), game.resolve(name + ".txt"));
        assertEquals(List.of("warning[added-extension]"), Run.in(game, "check").codes());
        Files.delete(game.resolve(name));
        assertEquals(List.of("error[added-extension]"), Run.in(game, "check").codes());
        assertEquals(
                List.of("warning[added-extension]"),
                Run.in(game, "import", ".", "-o", "a.cws").succeeded().codes());
    }

    @ParameterizedTest
    @CsvSource({"check", "build"})
    void saysWhySuchASourceIsNone(String command) throws Exception {
        write("a.cws.txt", "", "UTF-8");
        Run run = Run.in(folder, command, "a.cws.txt");
        assertTrue(run.err().contains("Notepad has added .txt to its name, so rename it to a.cws"), run.err());
    }

    @Test
    void aPointDoesNotMarkThousandsInAScenarioFile() throws Exception {
        Path leaders = built("scenario").resolve("CWSLEAD.DAT");
        Files.writeString(leaders, Files.readString(leaders).replaceFirst(",\\d+", ",1.000"));
        Run check = Run.in(leaders.getParent(), "check");
        assertEquals(List.of("warning[rounded-number]"), check.codes());
        assertTrue(check.err().contains("write 1 or 1000"), check.err());
    }

    @Test
    void aCommaDoesNotMarkThousandsInAScenarioFile() throws Exception {
        Path settings = built("scenario").resolve("CWS.CFG");
        Files.writeString(settings, "1,3,2,3,1,1,7,600,300,1,1,36,134,3992,5,041,0,3\r\n");
        String said = Run.in(settings.getParent(), "check").err();
        assertTrue(said.contains("'5,041' as two values") && said.contains("write 5041"), said);
    }

    @Test
    void aTitleMayHaveItsAccentsInTwoCharacters() throws Exception {
        Path table = built("pdt").resolve("main.pdt");
        Files.writeString(table, Files.readString(table).replaceFirst("\r\n.*", "\r\nCha\u0302teau"));
        Run.in(folder, "import", table.toString(), "-o", "a.cws").succeeded();
        assertTrue(imported().contains("title \"Château\""), imported());
    }

    @Test
    void warnsInAnEditorThatCouldNotDecodeALetter() {
        assertEquals(
                List.of("lost-character"),
                new Workspace(Formats.LANGUAGE)
                        .edit(folder.resolve("a.cws"), "// Orl\uFFFDans\n").diagnostics().stream()
                                .map(found -> found.code().id())
                                .toList());
    }

    private Path built(String kind) {
        Run.in(folder, "new", kind, "Mine").succeeded();
        Run.in(folder, "build").succeeded();
        return folder.resolve("generated/Mine");
    }
}

package org.cws.dsl.tests.scenario;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cws.dsl.tests.support.Cases;
import org.cws.dsl.tests.support.GameData;
import org.cws.dsl.tests.support.Golden;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.function.ThrowingConsumer;
import org.junit.jupiter.api.io.TempDir;

/** Spoils sound data files in one way at a time, and holds check and import to what they should say and do. */
class LegacyFlawsTest {
    private static final String INI = "CWS.INI";
    private static final String GRD = "CITIES.GRD";
    private static final String DAT = "CWSLEAD.DAT";
    private static final String CFG = "CWS.CFG";
    private static final String ACCENTS =
            "map { city Atlanta \"Atlantä\" } union { commanders { Pope \"Hébert\" 4 } } rebel { remove fleet }";

    @TempDir
    Path temporary;

    /** Import must give the sound files back. */
    @TestFactory
    Stream<DynamicTest> repairsWhatIsPlainlyMeant() {
        return Stream.of(
                repaired("lf", data -> data.change(GRD, text -> text.replace("\r", ""))),
                repaired("cr", data -> data.change(GRD, text -> text.replace("\n", ""))),
                repaired(
                        "blank-lines",
                        data -> data.change(
                                INI, text -> "\r\n" + text.replace("\r\n4\r\n", "\r\n \r\n4\r\n") + "\r\n\r\n")),
                repaired("trailing-commas", data -> data.change(DAT, text -> text.replace("\r\n", ",,\r\n"))),
                repaired("bom", data -> data.recode(CFG, "UTF-8", "\uFEFF")),
                repaired("utf-8", data -> data.recode(DAT, "UTF-8", "")),
                repaired(
                        "utf-16", data -> data.recode(GRD, "UTF-16LE", "\uFEFF").recode(DAT, "UTF-16BE", "")),
                repaired("windows-1252", data -> data.recode(DAT, "windows-1252", "")
                        .recode(GRD, "windows-1252", "")),
                repaired(
                        "curly-quotes",
                        data -> data.change(INI, text -> text.replaceAll("\"([^\"]*)\"", "\u0093$1\u0094"))),
                repaired(
                        "spreadsheet",
                        data -> data.change(GRD, text -> text.replaceAll(",( +)\"([^\"]*)\"", ",\"$1\"\"$2\"\"\"")
                                .replaceAll(",\"(\\w+)\",", ",$1,"))),
                repaired("lone-quote", data -> data.replace(INI, "\"June\"", "June\"")),
                repaired("quoted-number", data -> data.replace(INI, "39,350", "39,\"350\"")),
                repaired("tabs", data -> data.change(DAT, text -> text.replace(",", "\t"))
                        .change(CFG, text -> text.replace(",", "\t"))),
                repaired("semicolons", data -> data.change(DAT, text -> text.replace(",", ";"))),
                repaired("no-rebel-fleet", data -> data.replace(INI, "\"\",0\r\n", "")),
                repaired("sixteen-settings", data -> data.replace(CFG, ",3\r\n", "\r\n")),
                repaired("surplus", data -> data.change(DAT, text -> text + "Mosby,7\r\n")
                        .change(INI, text -> text + "notes")),
                repaired("fractions", data -> data.replace(INI, "39,350,1,8", "39,350.5,0.6,7.5")),
                repaired("city-numbers", data -> data.change(GRD, text -> text.replaceAll("(?m)^3\\d,", "77,"))),
                repaired("other-spellings", data -> data.replace(INI, "39,350,1,8", " +039 , 3.5E2 &H1,8%")
                        .change(GRD, text -> text.strip() + "\u001Ajunk")),
                repaired(
                        "one-line",
                        data -> data.change(DAT, text -> text.strip().replace("\r\n", ","))));
    }

    /** Import writes the source all the same, and it has errors or the game's own reading. */
    @TestFactory
    Stream<DynamicTest> importsWhatBreaksARule() {
        return Stream.of(
                imported(
                        "not-a-number",
                        "army McDowell at Washington { 3_500 men  supply 8 }",
                        data -> data.replace(INI, "39,350,1,8", "39,35x,abc,8")),
                imported("empty-number", "Forrest 0", data -> data.replace(DAT, "Forrest,8", "Forrest,")),
                imported("overflow", "cash 32768", data -> data.replace(INI, "250,80", "32768,1E20")),
                imported("dangling-numbers", "links raw 41, Charleston", data -> data.replace(
                                GRD, "\"Savannah\",2,9,1,", "\"Savannah\",2,9,41,")
                        .replace(GRD, "7,25,34,0", "7,25,0,0")),
                imported(
                        "line-in-name",
                        "\"Bal\" & #0D & \"\" & #0A & \"more\"",
                        data -> data.replace(GRD, "Baltimore", "Bal\r\nmore")),
                imported(
                        "negative-count",
                        "cash 250",
                        data -> data.change(
                                INI, text -> text.replaceFirst("(?s)\n4\r\n39,.*?\n4\r\n", "\n-1\r\n4\r\n"))));
    }

    @TestFactory
    Stream<DynamicTest> refusesWhatCannotBeTold() {
        return Stream.of(
                refused("truncated", data -> data.change(GRD, text -> text.substring(0, text.indexOf("40,433")))),
                refused("empty-file", data -> data.change(CFG, text -> "")),
                refused("ctrl-z", data -> data.replace(DAT, "Grant", "\u001AGrant")),
                refused("value-missing", data -> data.replace(GRD, "\"Columbia\",2,6,", "\"Columbia\",6,")),
                refused("wrong-count", data -> data.replace(INI, "\r\n4\r\n", "\r\n5\r\n")),
                refused("file-missing", data -> Files.delete(data.folder().resolve(DAT))),
                refused("word-file", data -> data.change(INI, text -> "PK\u0003\u0004" + text)));
    }

    @Test
    void readsTheAlternateMapWithoutSettings() throws Throwable {
        GameData data = GameData.in(temporary.resolve("game"), "");
        Map<String, String> alternates = Map.of(INI, "altmap.ini", GRD, "ALTMAP.GRD", DAT, "AltLead.dat");
        for (String name : alternates.keySet()) {
            Files.copy(data.folder().resolve(name), data.folder().resolve(alternates.get(name)));
        }
        assertEquals(
                List.of("info[files-not-read]"),
                Run.in(temporary, "check", "game").succeeded().codes());
        Run run = Run.in(data.folder(), "import", "altmap.ini", "ALTMAP.GRD", "AltLead.dat", "-o", "alt.cws")
                .succeeded();
        Golden.assertMatches(Cases.FOLDER.resolve("scenario/legacy-alternate.expected"), run.err());
        Run.in(data.folder(), "build", "alt.cws").succeeded();
        assertEquals(
                data.readAll().subList(0, 3),
                new GameData(data.folder().resolve("generated/Alt")).readAll().subList(0, 3));
    }

    @Test
    void asksWhichOfTwoFilesOfOneKindBelongs() throws Exception {
        Path folder = GameData.in(temporary, "").folder();
        Files.copy(folder.resolve(INI), folder.resolve("OLD.INI"));
        String said = Run.in(folder, "check", INI, "OLD.INI", GRD, DAT, CFG).err();
        assertTrue(said.contains("help: name the files that belong together"), said);
        assertEquals(
                List.of(), Run.in(folder, "check", "OLD.INI", GRD, DAT, CFG).codes());
    }

    private DynamicTest repaired(String name, ThrowingConsumer<GameData> spoil) {
        return spoilt(name, spoil, (folder, run) -> {
            assertTrue(run.succeeded().codes().stream().noneMatch(code -> code.startsWith("error")), run.err());
            Run.in(folder, "build", "game.cws").succeeded();
            assertEquals(
                    GameData.in(temporary.resolve("sound"), ACCENTS).readAll(),
                    new GameData(folder.resolve("generated/Game")).readAll());
        });
    }

    private DynamicTest imported(String name, String statement, ThrowingConsumer<GameData> spoil) {
        return spoilt(name, spoil, (folder, run) -> {
            assertEquals(1, run.status());
            String source = Files.readString(folder.resolve("game.cws"));
            assertTrue(source.replaceAll(" +", " ").contains(statement.replace("  ", " ")), source);
            assertFalse(Run.in(folder, "check", "game.cws").codes().contains("error[syntax]"));
        });
    }

    private DynamicTest refused(String name, ThrowingConsumer<GameData> spoil) {
        return spoilt(name, spoil, (folder, run) -> {
            assertEquals(1, run.status());
            assertFalse(Files.exists(folder.resolve("game.cws")));
        });
    }

    private interface Outcome {
        void verify(Path folder, Run imported) throws Exception;
    }

    private DynamicTest spoilt(String name, ThrowingConsumer<GameData> spoil, Outcome outcome) {
        return DynamicTest.dynamicTest(name, () -> {
            Path folder = temporary.resolve(name);
            spoil.accept(GameData.in(folder, ACCENTS));
            Run check = Run.in(folder, "check");
            assertNotEquals(2, check.status(), check.err());
            Golden.assertMatches(Cases.FOLDER.resolve("scenario/legacy-" + name + ".expected"), check.err());
            outcome.verify(folder, Run.in(folder, "import", ".", "-o", "game.cws"));
        });
    }
}

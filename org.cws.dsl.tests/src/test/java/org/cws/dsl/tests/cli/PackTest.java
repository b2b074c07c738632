package org.cws.dsl.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TimeZone;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.Limits;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.Pack;
import org.cws.dsl.spi.GameFormat;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.GameData;
import org.cws.dsl.tests.support.Golden;
import org.cws.dsl.tests.support.ListedGame;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Making a pack, and taking one. */
class PackTest {
    private Project project;

    @BeforeEach
    void packAScenario(@TempDir Path folder) throws IOException, FileFailure {
        project = ListedGame.in(folder);
        project.write(
                "private-name/record.cws",
                "abstract scenario Record { rebel { wins 134 /* mine */ casualties 504_100 men } }\n");
        project.write("mods/map.cws", """
                use "%s"
                use "../private-name/record.cws"
                scenario Summer "Summer 1863" extends Sumter, Record { rebel "CSA" { cash 777 }  tuning { cost_fort 350 } }
                """.formatted(
                        project.path("1861.cws").toString().replace('\\', '/')));
        project.run("pack", "mods/map.cws", "-o", "mod.zip").succeeded();
    }

    @Test
    void holdsTheFilesTheReportTheSourcesAndANoteForEachLayout() throws IOException {
        Map<String, String> pack = unzipped("mod.zip");

        assertEquals(
                Set.of(
                        "README.txt",
                        "report.html",
                        "files/CWS.INI",
                        "files/CITIES.GRD",
                        "files/CWSLEAD.DAT",
                        "files/CWS.CFG",
                        "files/TUNING.DAT",
                        "source/map.cws",
                        "source/1861.cws",
                        "source/map-2.cws",
                        "source/rosters.cws",
                        "source/record.cws",
                        "cws-pack.txt"),
                pack.keySet());
        assertTrue(pack.get("report.html").contains("<h1>Summer 1863</h1>"));
        Golden.assertMatches(
                Checkout.RESOURCES.resolve("pack/note.expected"),
                pack.get("README.txt").replace("\r\n", "\n"));
    }

    @Test
    void holdsNoStatisticAndNoPathOfItsAuthor() throws IOException {
        Map<String, String> pack = unzipped("mod.zip");

        assertEquals(
                "abstract scenario Record { rebel { wins 0 /* mine */ casualties 0 men } }\n",
                pack.get("source/record.cws"));
        assertEquals(
                List.of("0", "0", "0", "0"),
                List.of(pack.get("files/CWS.CFG").split(",")).subList(11, 15));
        pack.forEach((name, text) -> Stream.of(
                        "private-name", project.folder().getFileName().toString(), "504_100", "504,100")
                .forEach(secret -> assertFalse(text.contains(secret), name + " holds " + secret)));
    }

    @Test
    void givesTheSameBytesAgainFromItsOwnSourcesInAnotherFolderAndTimeZone() throws IOException {
        for (Map.Entry<String, String> file : unzipped("mod.zip").entrySet()) {
            Files.writeString(
                    project.write("friend/" + file.getKey(), ""), file.getValue(), StandardCharsets.ISO_8859_1);
        }
        TimeZone usual = TimeZone.getDefault();
        try {
            TimeZone.setDefault(TimeZone.getTimeZone("Asia/Kathmandu"));
            project.run("pack", "friend/source/map.cws", "-o", "other.zip").succeeded();
        } finally {
            TimeZone.setDefault(usual);
        }

        assertEquals(-1, Files.mismatch(project.path("mod.zip"), project.path("other.zip")));
    }

    @Test
    void installsInBothLayoutsUnderItsOwnNameAndLabel() throws IOException, FileFailure {
        GameData dos = GameData.in(project.path("dos"), "union { wins 7 }");
        project.run("install", "mod.zip", "--to", "dos").succeeded();
        project.run("install", "mod.zip", "--to", "game").succeeded();

        String ini = unzipped("mod.zip").get("files/CWS.INI");
        assertEquals(ini, dos.read("CWS.INI"));
        assertEquals("7", dos.read("CWS.CFG").split(",")[11]);
        assertEquals(ini, project.read("game/scenarios/Summer/CWS.INI"));
        assertEquals(unzipped("mod.zip").get("files/TUNING.DAT"), project.read("game/scenarios/Summer/TUNING.DAT"));
        assertTrue(project.read(ListedGame.LIST).endsWith("\"Summer\", \"Summer 1863\"\n"));
    }

    @Test
    void everyKindOfDefinitionIsCheckedComparedAndImportedFromItsPack() throws IOException {
        for (GameFormat<?> format : Formats.ALL) {
            String name = "My" + format.schema().keyword();
            project.run("new", format.schema().keyword(), name).succeeded();
            project.run("pack", name + ".cws", "-o", "mod.zip", "--force").succeeded();

            assertEquals(
                    "No errors in 1 mod.\n",
                    project.run("check", "mod.zip").succeeded().out());
            project.run("diff", name + ".cws", "mod.zip").succeeded();
            project.run("import", "mod.zip", "-o", "back.cws", "--force").succeeded();
            project.run("diff", name + ".cws", "back.cws").succeeded();
        }
    }

    @Test
    void importKeepsTheLabel() throws IOException {
        project.run("import", "mod.zip", "-o", "mine.cws").succeeded();

        assertTrue(project.read("mine.cws").contains("scenario Mine \"Summer 1863\" {"));
    }

    @Test
    void takesAPackThatWasZippedAnewWithItsManifestSavedOtherwise() throws IOException {
        Map<String, String> pack = unzipped("mod.zip");
        zip(pack, "cws-pack.txt", pack.get("cws-pack.txt").replace("\r\n", " \n") + "\n \n");

        assertEquals(
                "No errors in 1 mod.\n",
                project.run("check", "mod.zip").succeeded().out());
    }

    @Test
    void aPackThatWasZippedAgainInsideAFolderOpensAndIsTheUsers() throws IOException {
        Map<String, String> entries = new LinkedHashMap<>();
        unzipped("mod.zip").forEach((name, content) -> entries.put("My mod/" + name, content));
        entries.put("__MACOSX/My mod/._cws-pack.txt", "Finder's");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(project.path("again.zip")))) {
            zip.putNextEntry(new ZipEntry("My mod/"));
            for (Map.Entry<String, String> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue().getBytes(StandardCharsets.ISO_8859_1));
            }
        }
        assertEquals(new Run(0, "", ""), project.run("diff", "again.zip", "mod.zip"));
        assertEquals(2, project.run("pack", "mods/map.cws", "-o", "again.zip").status());
    }

    @Test
    void writesNothingOfASourceWithErrorsAndReplacesNoOtherFile() throws IOException {
        project.variant("Broken", "union { cash plenty }");
        project.write(
                "Hiding.cws",
                "use \"1861.cws\"\nscenario A extends Sumter { }\nscenario B extends A { union { wins 3 4 ] } }\n");
        project.write("download.zip", "the game");
        Map<String, String> before = project.snapshot("");

        assertEquals(1, project.run("pack", "Broken.cws", "-o", "mod.zip").status());
        assertTrue(project.run("pack", "Hiding.cws:A", "-o", "mod.zip").err().contains("an error in line 3"));
        assertTrue(project.run("pack", "1861.cws", "-o", "download.zip").err().contains("is not a pack"));
        assertTrue(project.run("pack", "1861.cws", "-o", "1861.cws").err().contains("must end in .zip"));
        assertTrue(project.run("pack", "game/scenarios/standard", "-o", "mod.zip")
                .err()
                .contains("'cws import'"));
        assertEquals(before, project.snapshot(""));
    }

    @Test
    void refusesAPackThatIsCutShortOrSpoilt() throws IOException {
        byte[] whole = Files.readAllBytes(project.path("mod.zip"));
        Files.write(project.path("mod.zip"), Arrays.copyOf(whole, whole.length / 2));
        assertRefused("is damaged: it is no whole zip file");

        whole[100] ^= 1;
        Files.write(project.path("mod.zip"), whole);
        assertRefused("is damaged: 'README.txt' in it is spoilt");
    }

    @Test
    void refusesAPackWhoseFilesWereChanged() throws IOException {
        Map<String, String> pack = unzipped("mod.zip");
        zip(pack, "files/CWS.INI", "another");
        assertRefused("'files/CWS.INI' in it has been changed");
        pack.remove("source/rosters.cws");
        zip(pack, "notes.txt", "");
        assertRefused("'source/rosters.cws' is missing");
        zip(pack, "cws-pack.txt", "cws-pack 2\n");
        assertRefused("from a later version of cws");
        zip(Map.of(), "CWS.INI", "");
        assertRefused("is no pack");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"../outside.txt", "/outside.txt", "files/../../outside.txt", "..\\outside.txt", "C:outside.txt"})
    void refusesAPathOutsideThePack(String path) throws IOException {
        zip(unzipped("mod.zip"), path, "text");

        assertRefused("leads outside the pack");
    }

    @Test
    void refusesASourceThatUsesAFileOutsideThePack() throws IOException, FileFailure {
        OutputFile source = OutputFile.text(
                "source/a.cws", "use \"../../1861.cws\"\nscenario A extends Sumter { }", StandardCharsets.UTF_8);
        Files.write(project.path("mod.zip"), new Pack("A", source.name(), List.of(source)).bytes());

        assertRefused("uses '../../1861.cws', which is outside the pack");
    }

    @Test
    void refusesAPackThatUnpacksToTooMuch() throws IOException {
        Map<String, String> pack = unzipped("mod.zip");
        zip(pack, "blank.txt", " ".repeat(Limits.PACK_BYTES));
        assertRefused("is too large");

        IntStream.range(0, Limits.PACK_FILES).forEach(number -> pack.put("file" + number, ""));
        zip(pack, "blank.txt", "");
        assertRefused("is too large");
    }

    private void assertRefused(String reason) throws IOException {
        Map<String, String> before = project.snapshot("");
        for (String call : List.of(
                "check mod.zip", "diff 1861.cws mod.zip", "import mod.zip -o x.cws", "install mod.zip --to game")) {
            Run run = project.run(call.split(" "));
            assertTrue(run.err().contains(reason), call + ": " + run.err());
            assertEquals(2, run.status());
        }
        assertEquals(before, project.snapshot(""));
    }

    /** Each file by its name, with a character for each byte. */
    private Map<String, String> unzipped(String name) throws IOException {
        Map<String, String> files = new LinkedHashMap<>();
        try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(project.path(name)))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), new String(zip.readAllBytes(), StandardCharsets.ISO_8859_1));
            }
        }
        return files;
    }

    /** Writes mod.zip anew, with one file added or replaced. */
    private void zip(Map<String, String> files, String name, String text) throws IOException {
        Map<String, String> all = new LinkedHashMap<>(files);
        all.put(name, text);
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(project.path("mod.zip")))) {
            for (Map.Entry<String, String> file : all.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue().getBytes(StandardCharsets.ISO_8859_1));
            }
        }
    }
}

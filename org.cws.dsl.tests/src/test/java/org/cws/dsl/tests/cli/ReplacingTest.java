package org.cws.dsl.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javax.imageio.ImageIO;
import org.cws.dsl.games.Formats;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A command replaces its own earlier output for the same definition, and anything else only when it is forced. */
class ReplacingTest {
    private Project project;

    @BeforeEach
    void writeSourcesAndBitmaps(@TempDir Path folder) throws IOException {
        project = Project.withExamples(folder);
        writeVersion(1);
        project.write("Other.cws", "terrain Other { }");
        bitmap("other.png", 7);
    }

    private void writeVersion(int version) throws IOException {
        project.variant("Mod", "union { cash " + version + " }");
        project.write("Hills.cws", "terrain Hills { hex Woods { color #2C3917 } }".replace("17", "1" + version));
        bitmap("map.png", version);
    }

    private void bitmap(String name, int size) throws IOException {
        ImageIO.write(
                new BufferedImage(size, size, BufferedImage.TYPE_INT_RGB),
                "png",
                project.path(name).toFile());
    }

    private Run run(String call) {
        return project.run(call.split(" "));
    }

    private String assertRefusedUntilForced(String call) throws IOException {
        Map<String, String> before = project.snapshot("");
        Run refused = run(call);
        assertEquals(2, refused.status(), refused.err());
        assertTrue(refused.err().contains(", or add --force to overwrite what is there\n"), refused.err());
        assertEquals(before, project.snapshot(""));
        run(call + " --force").succeeded();
        assertNotEquals(before, project.snapshot(""));
        return refused.err();
    }

    @ParameterizedTest
    @CsvSource({
        "build Mod.cws -o game/scenarios, game/scenarios/Mod/CWS.INI",
        "build Mod.cws -o mods, mods/Mod/CITIES.GRD",
        "build Hills.cws -o mods, mods/Hills/qgis/hex_Woods.qml",
        "report Mod.cws -o site, site/Mod.html",
        "report Mod.cws --against 1861.cws, reports/Mod-against-Sumter.html",
        "pack Mod.cws -o mod.zip, mod.zip",
        "audit Hills.cws map.png --mark marks.png, marks.png",
        "audit Hills.cws map.png -o map.html, map.html"
    })
    void aFileOfTheUsersStaysAndOurOwnIsReplaced(String call, String file) throws IOException {
        project.write(file, "made by hand");
        assertTrue(assertRefusedUntilForced(call).contains("cws: " + file + " exists already, and is not "));
        Map<String, String> first = project.snapshot("");
        assertNotEquals("made by hand", first.get(file));
        writeVersion(2);
        project.variant("Mod", "union { cash 2 }  map { city Atlanta { income 1 } }");
        run(call).succeeded();
        assertNotEquals(first.get(file), project.snapshot("").get(file));
    }

    @Test
    void theOutputOfAnotherDefinitionStays() throws IOException {
        run("pack 1861.cws -o mod.zip").succeeded();
        assertEquals(
                "cws: mod.zip exists already, and is not a pack that cws made of scenario Mod; choose another name, or add --force to overwrite what is there\n",
                assertRefusedUntilForced("pack Mod.cws -o mod.zip"));

        project.write("events.cws", Formats.named("events").orElseThrow().starter("Mod"));
        assertRefusedUntilForced("pack events.cws -o mod.zip");
        run("report Mod.cws").succeeded();
        assertRefusedUntilForced("report events.cws");
        run("build Mod.cws -o mods").succeeded();
        project.copy("mods/Mod", project.path("mods/Sumter"));
        assertRefusedUntilForced("build 1861.cws -o mods");

        run("audit Hills.cws other.png --mark marks.png").succeeded();
        assertRefusedUntilForced("audit Hills.cws map.png --mark marks.png");
        assertRefusedUntilForced("audit Hills.cws map.png --mark other.png");
    }

    @Test
    void aPageStaysOursWhenItsDefinitionGetsALabel() throws IOException {
        run("report Mod.cws").succeeded();
        project.write("Mod.cws", "use \"1861.cws\"\nscenario Mod \"A long war\" extends Sumter { }");
        run("report Mod.cws").succeeded();
        assertTrue(project.read("reports/Mod.html").contains("<h1>A long war</h1>"));
    }

    @Test
    void aBuiltFileThatWasEditedIsNeitherReplacedNorDeleted() throws IOException {
        project.variant("Mod", "tuning { cost_fort 350 }");
        run("build Mod.cws -o mods").succeeded();
        project.write("mods/Mod/TUNING.DAT", project.read("mods/Mod/TUNING.DAT").replace("350", "351"));
        writeVersion(2);
        assertRefusedUntilForced("build Mod.cws -o mods");
        assertFalse(Files.exists(project.path("mods/Mod/TUNING.DAT")));
    }

    @Test
    void aFileInOtherLettersIsTheSameFile() throws IOException {
        project.write("mods/Mod/cws.ini", "made by hand");
        assertRefusedUntilForced("build Mod.cws -o mods");
    }

    @Test
    void theOtherDefinitionsAreStillBuilt() throws IOException {
        project.write("mods/Mod/CWS.INI", "made by hand");
        assertEquals(2, run("build Mod.cws 1861.cws -o mods").status());
        assertEquals(Map.of("CWS.INI", "made by hand"), project.snapshot("mods/Mod"));
        assertTrue(Files.exists(project.path("mods/Sumter/CWS.INI")));
    }

    @Test
    void outputWithoutARecordIsTakenOverWhileItIsUpToDate() throws IOException {
        run("build Mod.cws").succeeded();
        project.copy("generated", project.path("mods"));
        run("build Mod.cws -o mods").succeeded();
        writeVersion(2);
        run("build Mod.cws -o mods").succeeded();
    }

    @Test
    void theUsualFolderIsOursButForATuningThatTheUserAdded() throws IOException {
        project.write("generated/Mod/CWS.INI", "from an earlier release");
        project.write("generated/Mod/TUNING.DAT", "cost_fort = 1");
        run("build Mod.cws").succeeded();
        assertEquals(
                "[CITIES.GRD, CWS.CFG, CWS.INI, CWSLEAD.DAT, TUNING.DAT]",
                project.snapshot("generated/Mod").keySet().toString());
        project.variant("Mod", "tuning { cost_fort 350 }");
        assertRefusedUntilForced("build Mod.cws");
    }

    @Test
    void aSourceIsAlwaysTheUsers() throws IOException {
        run("build Mod.cws").succeeded();
        assertRefusedUntilForced("import generated/Mod -o Other.cws");
        assertEquals(
                "cws: Mod.cws exists already; choose another name\n",
                run("new scenario Mod").err());
    }
}

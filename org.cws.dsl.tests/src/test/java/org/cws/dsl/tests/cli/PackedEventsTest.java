package org.cws.dsl.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.Pack;
import org.cws.dsl.tests.support.ListedGame;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A scenario's pack carries the events that play would use. */
class PackedEventsTest {
    private static final String SCENARIO = """
            use "1861.cws"
            use "news.cws"
            scenario Mod extends Sumter { rebel "CSA" { cash 777 } }
            """;

    private Project project;
    private Run packed;
    private String events;

    @BeforeEach
    void packAScenarioWithEvents(@TempDir Path folder) throws IOException, FileFailure {
        project = ListedGame.in(folder);
        project.write("news.cws", Formats.named("events").orElseThrow().starter("News"));
        project.write("Mod.cws", SCENARIO);
        project.run("build", "Mod.cws", "news.cws").succeeded();
        events = project.read("generated/News/EVENTS.DAT");
        packed = project.run("pack", "Mod.cws", "-o", "mod.zip").succeeded();
    }

    private Map<String, String> unzipped() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(project.path("mod.zip"))) {
            return new Project(zip.getPath("/")).snapshot("");
        }
    }

    @Test
    void thePackHoldsThemAndSaysHowToInstallThem() throws IOException {
        assertTrue(packed.out().startsWith("Packed scenario Mod and events News as mod.zip"), packed.out());
        Map<String, String> pack = unzipped();
        assertEquals(events, pack.get("events/EVENTS.DAT"));
        assertTrue(pack.get("events.html").contains("<title>News"));
        assertTrue(pack.get("README.txt").contains("Copy EVENTS.DAT from \"events\""), pack.get("README.txt"));
        assertEquals(
                "No errors in 2 mods.\n",
                project.run("check", "mod.zip").succeeded().out());
        project.run("diff", "mod.zip", "Mod.cws").succeeded();
    }

    @Test
    void importBringsBothBack() throws IOException {
        project.run("import", "mod.zip", "-o", "back/back.cws").succeeded();
        project.run("build", "back", "-o", "back/generated").succeeded();
        assertEquals(project.snapshot("generated"), project.snapshot("back/generated"));
    }

    @Test
    void installPutsBothIntoVersion17AndRestoreTakesThemOut() throws IOException {
        Map<String, String> before = project.game("game");
        Run install = project.run("install", "mod.zip", "--to", "game").succeeded();
        assertEquals(events, project.read(ListedGame.EVENTS));
        assertEquals(project.read("generated/Mod/CWS.INI"), project.read("game/scenarios/Mod/CWS.INI"));
        assertTrue(install.err().contains("these now serve all its scenarios"), install.err());
        assertFalse(install.err().contains("numerals"), install.err());
        project.run("restore", "game").succeeded();
        assertEquals(before, project.game("game"));
    }

    @Test
    void anOlderGameGetsTheScenarioAndAWarning() throws IOException {
        project.run("build", "1861.cws").succeeded();
        project.copy("generated/Sumter", project.path("dos"));
        Run install = project.run("install", "mod.zip", "--to", "dos").succeeded();
        assertTrue(install.err().contains("plays without the events News"), install.err());
        assertEquals(project.read("generated/Mod/CWS.INI"), project.read("dos/CWS.INI"));
    }

    @Test
    void aPackWithoutTheirFileDoesNotTakeThemFromItsSources() throws IOException, FileFailure {
        Pack pack = Pack.read(project.path("mod.zip"));
        Files.write(project.path("mod.zip"), new Pack(pack.definition(), pack.source(), pack.sources()).bytes());
        project.run("install", "mod.zip", "--to", "game").succeeded();
        assertTrue(project.read(ListedGame.EVENTS).contains("mislays the payroll"));
    }

    @Test
    void twoSetsOrAFlawedOneStopThePackAndTheNearestWins() throws IOException {
        project.write("news.cws", project.read("news.cws") + "events More extends News { }\n");
        assertRefused("holds the events News and More, and a game has one set");
        project.write("Mod.cws", SCENARIO + "events Mine extends News { first_year plenty }\n");
        assertRefused("nothing is packed, because of an error in line 4");
        project.write("Mod.cws", SCENARIO + "events Mine extends News { banner \"MINE\" }\n");
        project.run("pack", "Mod.cws:Mod", "-o", "mod.zip").succeeded();
        assertTrue(unzipped().get("events/EVENTS.DAT").contains("MINE"));
    }

    private void assertRefused(String reason) throws IOException {
        Map<String, String> before = unzipped();
        Run run = project.run("pack", "Mod.cws:Mod", "-o", "mod.zip");
        assertEquals(2, run.status(), run.err());
        assertTrue(run.err().contains(reason), run.err());
        assertEquals(before, unzipped());
    }
}

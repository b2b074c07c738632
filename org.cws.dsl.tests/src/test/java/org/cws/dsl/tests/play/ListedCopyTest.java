package org.cws.dsl.tests.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.games.civilwar.play.PrivateCopy;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.tests.play.StandInGame.Then;
import org.cws.dsl.tests.support.ListedGame;
import org.cws.dsl.tests.support.Project;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Playing version 1.7 in a private copy, with a stand-in for its program. */
class ListedCopyTest {
    private static final String EVENTS = "scenarios/EVENTS.DAT";
    private static final String SCENARIO = "use \"1861.cws\"\nscenario Mod \"My War\" extends Sumter { %s }\n";

    private Project project;
    private PrivateCopy copy;

    @BeforeEach
    void setUpAGame(@TempDir Path folder) throws IOException, Failure {
        project = ListedGame.in(folder);
        boolean windows = System.getProperty("os.name").startsWith("Windows");
        project.write(windows ? "game/cws.exe" : "game/cws", PlayFixtures.WINDOWS_PROGRAM);
        project.write("game/scenarios/TUNING.DAT", "cost_fort = 200\n");
    }

    @Test
    void startsWithThisScenarioAndItsSettingsAndOnlyReadsTheGame() throws IOException, Failure {
        Map<String, String> game = project.snapshot("game");

        assertEquals(List.of(), prepare(SCENARIO.formatted("rebel \"CSA\" { }  options { side rebel }")));

        project.run("build", "Mod.cws").succeeded();
        assertEquals("\"Mod\", \"My War\"\r\n", inCopy().get("scenarios/SCENARIOS.LST"));
        assertEquals(project.read("generated/Mod/CWS.INI"), inCopy().get("scenarios/Mod/CWS.INI"));
        assertEquals("2", inCopy().get("CWS.CFG").split(",")[0]);
        assertEquals(
                ListedGame.NAMED_SIDES
                        .replace("\nfavors = Rebel", "\nfavors = 2")
                        .replace("union", "1"),
                inCopy().get(EVENTS));
        assertEquals(game, project.snapshot("game"));
    }

    @Test
    void takesTheNearestEventsAndKeepsNothingThatTheSourceHasLost() throws IOException, Failure {
        project.write("far.cws", PlayFixtures.events("Far", "From afar"));
        String tuned = "use \"far.cws\"\n" + SCENARIO.formatted("tuning { cost_fort 350 }");

        prepare(tuned);
        assertTrue(inCopy().get(EVENTS).contains("From afar"));
        assertTrue(inCopy().get("scenarios/Mod/TUNING.DAT").contains("cost_fort = 350"));

        prepare(tuned + PlayFixtures.events("Near", "From home"));
        assertEquals("scenario Mod with the events Near", copy.title());
        assertTrue(inCopy().get(EVENTS).contains("From home"));

        prepare(SCENARIO.formatted(""));
        assertEquals("scenario Mod", copy.title());
        assertEquals(ListedGame.NAMED_SIDES, inCopy().get(EVENTS));
        assertFalse(inCopy().containsKey("scenarios/Mod/TUNING.DAT"));
    }

    @Test
    void givesItsTuningTheNameThatLinuxNeedsEachTime() throws IOException, Failure {
        project.write("game/scenarios/Mod/tuning.dat", "cost_fort = 100\n");
        prepare(SCENARIO.formatted("tuning { cost_fort 300 }"));
        prepare(SCENARIO.formatted("tuning { cost_fort 350 }"));
        assertTrue(Files.readString(copy.folder().resolve("scenarios/Mod/TUNING.DAT"))
                .contains("cost_fort = 350"));
    }

    @Test
    void playsAPackWithItsEvents() throws IOException, Failure {
        project.write("Mod.cws", SCENARIO.formatted("") + PlayFixtures.events("Near", "From home"));
        project.run("pack", "Mod.cws:Mod", "-o", "mod.zip").succeeded();
        prepareFrom("mod.zip");
        assertTrue(inCopy().get(EVENTS).contains("From home"));
    }

    @Test
    void refusesEventsThatAreFlawedOrInDoubt() {
        String source = SCENARIO.formatted("") + PlayFixtures.events("One", "First");

        assertRefused(source + PlayFixtures.events("Two", "Second"), "holds the events One and Two");
        assertRefused(source.replace("cash 10", "cash plenty"), "an error in the events One, in line 3");
    }

    @Test
    void takesTheEventsThatAreExtendedBesideTheScenario() throws IOException, Failure {
        project.write("both.cws", PlayFixtures.events("One", "First") + PlayFixtures.events("Two", "Second"));
        String source = "use \"both.cws\"\n" + SCENARIO.formatted("");

        assertRefused(source, "as in: events Mine extends One { }");
        prepare(source + "events Mine extends One { }");
        assertTrue(inCopy().get(EVENTS).contains("First"));
    }

    @Test
    void keepsSavesAndWarnsOfAnotherMap() throws IOException, Failure {
        prepare(SCENARIO.formatted(""));
        ProcessBuilder launcher = copy.launcher(Optional.empty(), Map.of());
        copy.play(
                launcher.command(
                        StandInGame.script(project.folder(), "", Then.SAVES).toString()),
                () -> false);

        assertEquals(List.of(), prepare(SCENARIO.formatted("union { cash 900 }")));
        assertEquals(
                List.of("the map has changed since CWS1.SAV was saved, so armies and owners may load in the wrong"
                        + " cities; start a new game"),
                prepare(SCENARIO.formatted("map { city Atlanta { income 21 } }")));
        assertEquals("a turn\r\n", inCopy().get("CWS1.SAV"));
    }

    private void assertRefused(String source, String reason) {
        String message = assertThrows(UsageError.class, () -> prepare(source)).getMessage();
        assertTrue(message.contains(reason), message);
    }

    private List<String> prepare(String source) throws IOException, Failure {
        project.write("Mod.cws", source);
        return prepareFrom("Mod.cws:Mod");
    }

    private List<String> prepareFrom(String definition) throws Failure {
        copy = new PrivateCopy(
                SelectedDefinition.of(definition, project.folder(), new Workspace(Formats.LANGUAGE)),
                project.path("game"),
                project.path("copies"));
        return copy.prepare();
    }

    private Map<String, String> inCopy() throws IOException {
        return project.snapshot(copy.folder().toString());
    }
}

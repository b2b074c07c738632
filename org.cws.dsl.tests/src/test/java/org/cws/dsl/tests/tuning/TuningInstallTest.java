package org.cws.dsl.tests.tuning;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.cws.dsl.tests.support.GameData;
import org.cws.dsl.tests.support.ListedGame;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** TUNING.DAT comes and goes with the source's tuning, in the output folder and in games of either layout. */
class TuningInstallTest {
    private static final String SHARED = "game/scenarios/TUNING.DAT";
    private static final String OWN = "game/scenarios/Mod/TUNING.DAT";
    private static final String BUILT = "generated/Mod/TUNING.DAT";

    private Project project;

    static List<String> aboutTuning(Run run) {
        return (run.out() + run.err())
                .lines()
                .filter(line -> line.matches("(?i)(warning|error).*tuning.*"))
                .toList();
    }

    @BeforeEach
    void makeGame(@TempDir Path folder) throws Exception {
        project = ListedGame.in(folder);
        project.write(SHARED, "cost_ship = 100\n");
    }

    private Run install(String body, String game) throws IOException {
        project.variant("Mod", body);
        return project.run("install", "Mod.cws", "--to", game);
    }

    private void build(String body) throws IOException {
        project.variant("Mod", body);
        project.run("build", "Mod.cws").succeeded();
    }

    @Test
    void aBuildRemovesTheFileThatItWroteButNotTheUsers() throws IOException {
        build("tuning { cost_fort 350 }");
        assertEquals(Map.of("cost_fort", 350.0), TuningText.of(project.path(BUILT)));
        build("tuning { cost_fort 200 }");
        assertFalse(Files.exists(project.path(BUILT)));
        project.write(BUILT, "cost_fort = 1\n");
        build("");
        assertEquals("cost_fort = 1\n", project.read(BUILT));
    }

    @Test
    void anInstallRemovesTheEarlierOnesFileAndRestoreUndoesBoth() throws IOException {
        Map<String, String> before = project.game("game");
        assertEquals(
                List.of(),
                aboutTuning(install("tuning { cost_fort 350 }", "game").succeeded()));
        assertEquals(Map.of("cost_fort", 350.0), TuningText.of(project.path(OWN)));
        install("", "game").succeeded();
        assertFalse(Files.exists(project.path(OWN)));
        install("tuning { cost_fort 1 }", "game").succeeded();
        project.run("restore", "game").succeeded();
        assertEquals(before, project.game("game"));
    }

    @Test
    void aStatedDefaultOverridesTheSharedFileAndAKnobLeftAloneFollowsIt() throws IOException {
        project.write(SHARED, "cost_fort = 350\nraid_chance = .5\n");
        Run run = install("tuning { cost_fort 200  cost_ship 100 }", "game").succeeded();
        assertEquals(Map.of("cost_fort", 200.0), TuningText.of(project.path(OWN)));
        assertEquals(
                List.of(
                        "warning: scenarios/TUNING.DAT gives all scenarios raid_chance 50%, and so this one too; to keep another value, even the usual one, write that setting in its tuning"),
                aboutTuning(run));
    }

    @Test
    void aKnobThatAScenarioSetsBackSurvivesImportAndInstall() throws IOException {
        project.write(SHARED, "cost_fort = 350\n");
        project.write("game/scenarios/alternate/TUNING.DAT", "cost_fort = 200\n");
        project.run("import", "game/scenarios/alternate", "-o", "Mod.cws", "--name", "Mod")
                .succeeded();
        project.run("install", "Mod.cws", "--to", "game").succeeded();
        assertEquals(Map.of("cost_fort", 200.0), TuningText.of(project.path(SHARED), project.path(OWN)));
    }

    @Test
    void twoLayersThatConflictOnlyTogetherAreRefused() throws IOException {
        project.write(SHARED, "huge_army_size = 400\n");
        Map<String, String> before = project.game("game");
        Run run = install("tuning { large_army_size 50_000 men }", "game");
        assertEquals(2, run.status());
        assertTrue(run.err().contains("huge_army_size 40_000 men is not above large_army_size 50_000 men"), run.err());
        assertEquals(before, project.game("game"));
    }

    @Test
    void checkJudgesTheLayersTogether() throws IOException {
        project.write(SHARED, "large_army_size = 900\n");
        project.write("game/scenarios/alternate/TUNING.DAT", "huge_army_size = 901\n");
        assertEquals(List.of(), project.run("check", "game/scenarios/alternate").codes());
        assertEquals(
                List.of("error[knob-conflict]"),
                project.run("check", "game/scenarios/standard").codes());
    }

    @Test
    void aSharedValueOutOfRangeIsAnErrorEvenWhereItIsOverridden() throws IOException {
        project.write(SHARED, "cost_ship = 5001\n");
        project.write("game/scenarios/alternate/TUNING.DAT", "cost_ship = 100\n");
        assertEquals(
                List.of("error[out-of-range]"),
                project.run("check", "game/scenarios/alternate").codes());
    }

    @Test
    void anOlderGameGetsAWarningAndNoFile() throws Exception {
        GameData.in(project.path("dos"), "");
        assertEquals(
                List.of(),
                aboutTuning(install("tuning { cost_fort 200 }", "dos").succeeded()));
        assertEquals(
                List.of("warning: this game ignores tuning, which came with version 1.7, so the scenario plays without"
                        + " its change to cost_fort"),
                aboutTuning(install("tuning { cost_fort 350 }", "dos").succeeded()));
        assertFalse(Files.exists(project.path("dos/TUNING.DAT")));
    }

    @Test
    void anEarlyBuildGetsAWarningAndTheFile() throws IOException {
        Files.delete(project.path(SHARED));
        assertEquals(
                List.of("warning: this game has no scenarios/TUNING.DAT, so it may be an early release of version 1.7,"
                        + " which ignores tuning and plays the scenario without its change to cost_fort"),
                aboutTuning(install("tuning { cost_fort 350 }", "game").succeeded()));
        assertEquals(Map.of("cost_fort", 350.0), TuningText.of(project.path(OWN)));
    }

    @Test
    void aHandWrittenFileInAScenariosFolderGivesWayAndComesBack() throws IOException {
        String standard = "game/scenarios/standard";
        project.write(standard + "/TUNING.DAT", "cost_fort = 1\n");
        assertEquals(1, aboutTuning(install("", standard).succeeded()).size());
        assertFalse(Files.exists(project.path(standard + "/TUNING.DAT")));
        project.run("restore", standard).succeeded();
        assertEquals("cost_fort = 1\n", project.read(standard + "/TUNING.DAT"));
    }
}

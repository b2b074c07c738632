package org.cws.dsl.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.tests.support.ListedGame;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** On Linux, version 1.7 opens its data files only under the names that it ships. */
class LetterCaseTest {
    private Project project;

    @BeforeEach
    void setUpAGame(@TempDir Path folder) throws IOException, FileFailure {
        project = ListedGame.in(folder);
        project.write("game/scenarios/TUNING.DAT", "cost_fort = 200\n");
        project.write("game/scenarios/standard/TUNING.DAT", "cost_fort = 350\n");
    }

    @ParameterizedTest
    @CsvSource({
        "scenarios/TUNING.DAT, scenarios/tuning.dat, plays without",
        "scenarios/standard/TUNING.DAT, scenarios/standard/tuning.dat, plays without",
        "scenarios/alternate/CWS.INI, scenarios/alternate/Cws.ini, stops without",
        "scenarios/EVENTS.DAT, scenarios/events.dat, stops without",
        "scenarios/SCENARIOS.LST, scenarios/scenarios.lst, stops without",
        "scenarios, Scenarios, stops without",
        "CWS.CFG, cws.cfg, stops without"
    })
    void checkSaysWhatTheGameDoesAndImportLosesNothing(String right, String wrong, String effect) throws IOException {
        rename(right, wrong);
        Run check = project.run("check", "game");
        assertEquals(List.of("warning[letter-case]"), check.codes());
        assertTrue(check.err().contains("on Linux the game " + effect + " " + wrong + ","), check.err());

        project.write("game/cws", "the program for Linux");
        assertEquals(List.of("error[letter-case]"), project.run("check", "game").codes());
        assertEquals(
                List.of("warning[letter-case]"),
                project.run("import", "game", "-o", "game.cws").succeeded().codes());
        assertTrue(project.read("game.cws").contains("cost_fort 350"));
    }

    @ParameterizedTest
    @CsvSource({"game/scenarios/standard, scenarios/standard/", "game, scenarios/Mod/"})
    void installWritesTheNameThatTheGameOpens(String target, String folder) throws IOException {
        project.variant("Mod", "tuning { cost_fort 300 }");
        project.run("install", "Mod.cws", "--to", "game").succeeded();
        rename(folder + "TUNING.DAT", folder + "tuning.dat");
        project.variant("Mod", "tuning { cost_fort 400 }");
        project.run("install", "Mod.cws", "--to", target).succeeded();
        assertTrue(project.read("game/" + folder + "TUNING.DAT").contains("cost_fort = 400"));
        project.run("install", "Mod.cws", "--to", target).succeeded();
    }

    @Test
    void installNamesWhatItDoesNotWriteAndRestoreBringsTheOldNamesBack() throws IOException {
        rename("scenarios/TUNING.DAT", "scenarios/tuning.dat");
        rename("scenarios/SCENARIOS.LST", "scenarios/scenarios.lst");
        Map<String, String> before = project.game("game");
        project.variant("Mod", "");
        project.run("install", "Mod.cws", "--to", "game").succeeded();
        String warned =
                project.run("install", "Mod.cws", "--to", "game").succeeded().err();
        assertTrue(warned.contains("plays without scenarios/tuning.dat, since it opens only TUNING.DAT"), warned);
        assertFalse(warned.contains("scenarios.lst"), warned);
        assertTrue(project.read(ListedGame.LIST).contains("Mod"));
        project.run("restore", "game").succeeded();
        assertEquals(before, project.game("game"));
    }

    /** In two steps, since Windows takes both names for one file. */
    private void rename(String from, String to) throws IOException {
        Files.move(Files.move(project.path("game/" + from), project.path("moving")), project.path("game/" + to));
    }
}

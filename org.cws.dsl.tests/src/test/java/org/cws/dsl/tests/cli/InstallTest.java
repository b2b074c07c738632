package org.cws.dsl.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Installing in a game, and getting it back as it was. */
class InstallTest {
    private Project project;
    private Map<String, String> originals;

    @BeforeEach
    void setUpAGame(@TempDir Path folder) throws IOException {
        project = Project.withExamples(folder);
        project.variant("Mod", "options { side rebel } union { wins 1 }");
        project.write("game/cws.ini", "the first INI\n");
        project.write("game/Cities.Grd", "the first GRD");
        project.write("game/CWS.CFG", "1,3,2,3,1,1,7,600,300,1,1,36,134,3992,75041,0,3\r\n");
        project.write("game/CWS.EXE", "the game");
        originals = project.snapshot("game");
    }

    @Test
    void keepsLetterCaseAndStatistics() throws IOException {
        Run run = project.run("install", "Mod.cws:Mod", "--to", "game").succeeded();
        assertTrue(run.err().startsWith("warning: saved games belong to the map"), run.err());
        assertEquals(
                Set.of(
                        "cws.ini",
                        "Cities.Grd",
                        "CWSLEAD.DAT",
                        "CWS.CFG",
                        "CWS.EXE",
                        "cws-originals/cws.ini",
                        "cws-originals/Cities.Grd",
                        "cws-originals/CWSLEAD.DAT.absent",
                        "cws-originals/CWS.CFG"),
                project.snapshot("game").keySet().stream()
                        .filter(name -> !name.contains("/."))
                        .collect(Collectors.toSet()));
        assertEquals("2,3,2,3,1,1,7,550,250,1,1,36,134,3992,75041,0,3\r\n", project.read("game/CWS.CFG"));
        assertEquals("", project.run("check", "game").succeeded().err());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "union { cash 1 } | 1,1,0,3,1,8,",
                "options { sound music } | 1,1,2,3,1,8,",
                "options { graphics battles  delay 1 s } | 1,3,0,3,1,1,"
            })
    void keepsThePlayersSoundGraphicsAndDelayUnlessTheyAreStated(String body, String settings) throws IOException {
        project.write("game/CWS.CFG", "2,1,0,5,1,8,7,600,300,1,1,36,134,3992,75041,0,3\r\n");
        project.variant("Mod", body);
        project.run("install", "Mod.cws", "--to", "game").succeeded();
        assertEquals(settings + "7,550,250,1,1,36,134,3992,75041,0,3\r\n", project.read("game/CWS.CFG"));
    }

    @Test
    void aRestoreSaysWhereAnInstallHasKeptAChangedVersion() throws IOException {
        project.run("install", "Mod.cws", "--to", "game").succeeded();
        project.write("game/cws.ini", "edited");
        project.run("install", "Mod.cws", "--to", "game").succeeded();
        assertEquals(
                "Restored cws.ini, Cities.Grd, CWSLEAD.DAT and CWS.CFG in game.\nFiles that were changed while a mod"
                        + " was in are kept in cws-originals/changed, in the game's folder.\n",
                project.run("restore", "game").succeeded().out());
    }

    @Test
    void restoresTheFirstOriginalsAfterSeveralInstalls() throws IOException {
        project.run("install", "Mod.cws", "--to", "game").succeeded();
        project.run("install", "1861.cws", "--to", "game").succeeded();
        project.run("restore", "game").succeeded();
        assertEquals(originals, project.game("game"));
    }

    @Test
    void keepsWhatWasChangedByHandOrByPlay() throws IOException {
        project.run("install", "Mod.cws", "--to", "game").succeeded();
        project.write("game/CWS.CFG", "1,3,2,3,1,1,7,600,300,1,1,99,200,1,1,0,3");
        assertEquals(
                "warning: CWS.CFG had been changed by play, by hand or by an update of the game; that version is kept as cws-originals/changed/CWS.CFG.1\n",
                project.run("restore", "game").succeeded().err());
        project.run("install", "1861.cws", "--to", "game").succeeded();
        project.write("game/cws.ini", "edited");
        assertTrue(project.run("install", "Mod.cws", "--to", "game")
                .succeeded()
                .err()
                .contains("changed/cws.ini.1"));
        project.run("install", "1861.cws", "--to", "game").succeeded();
        assertEquals(
                Map.of("CWS.CFG.1", "1,3,2,3,1,1,7,600,300,1,1,99,200,1,1,0,3", "cws.ini.1", "edited"),
                project.snapshot("game/cws-originals/changed"));
        assertEquals("the first INI\n", project.read("game/cws-originals/cws.ini"));
    }

    @Test
    void changesNothingIfOneFileCannotBeWritten() throws IOException {
        Files.createDirectory(project.path("game/cwslead.dat"));
        assertEquals(2, project.run("install", "Mod.cws", "--to", "game").status());
        assertEquals(originals, project.snapshot("game"));
        assertFalse(Files.exists(project.path("game/cws-originals")));
    }

    @Test
    void changesNothingIfTheBackupCannotBeMade() throws IOException {
        project.write("game/cws-originals", "a file in the way");
        Map<String, String> before = project.snapshot("game");
        assertEquals(2, project.run("install", "Mod.cws", "--to", "game").status());
        assertEquals(before, project.snapshot("game"));
    }

    @Test
    void changesNothingForADefinitionWithErrors() throws IOException {
        project.variant("Mod", "combat { range 0 }");
        assertEquals(1, project.run("install", "Mod.cws", "--to", "game").status());
        assertEquals(originals, project.snapshot("game"));
    }

    @Test
    void doesNotDropStatisticsThatItCannotRead() throws IOException {
        project.write("game/CWS.CFG", "1,3,2");
        Run run = project.run("install", "Mod.cws", "--to", "game");
        assertEquals(2, run.status());
        assertTrue(run.err().contains("statistics cannot be read"), run.err());
        assertEquals("the first INI\n", project.read("game/cws.ini"));
    }
}

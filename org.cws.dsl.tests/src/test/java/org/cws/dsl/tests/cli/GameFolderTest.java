package org.cws.dsl.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.cli.Console;
import org.cws.dsl.cli.Main;
import org.cws.dsl.tests.support.GameData;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nothing in a game's folder is lost, whatever happens between installs. */
class GameFolderTest {
    private Project project;
    private Map<String, String> originals;

    @BeforeEach
    void setUpAGame(@TempDir Path folder) throws Exception {
        project = Project.withExamples(folder);
        project.variant("Mod", "union { cash 1 }");
        GameData.in(project.path("game"), "");
        originals = project.game("game");
    }

    private Run install() {
        return project.run("install", "Mod.cws", "--to", "game").succeeded();
    }

    @Test
    void anUpdateAfterARestoreOutlivesTheNextRestore() throws IOException {
        install();
        project.run("restore", "game").succeeded();
        project.write("game/CWS.INI", "version 2");
        Map<String, String> updated = project.game("game");
        assertEquals(
                new Run(0, "Nothing has been installed in game since it was last restored.\n", ""),
                project.run("restore", "game"));
        install();
        assertEquals("", project.run("restore", "game").succeeded().err());
        assertEquals(updated, project.game("game"));
        assertEquals(Map.of("CWS.INI.1", originals.get("CWS.INI")), project.snapshot("game/cws-originals/earlier"));
    }

    @Test
    void saysWhereAnUpdateOverAModWent() throws IOException {
        install();
        project.write("game/CWS.INI", "version 2");
        assertEquals(
                "warning: CWS.INI had been changed by play, by hand or by an update of the game; that version is kept as cws-originals/changed/CWS.INI.1\n",
                project.run("restore", "game").succeeded().err());
        assertEquals(originals, project.game("game"));
        assertEquals("version 2", project.read("game/cws-originals/changed/CWS.INI.1"));
    }

    @Test
    void aLostOriginalStopsTheRestoreUntilItIsBack() throws IOException {
        install();
        Files.move(project.path("game/cws-originals/CWS.INI"), project.path("from-the-disc"));
        Map<String, String> modded = project.snapshot("game");
        Run refusal = new Run(
                2,
                "",
                "cws: cws-originals has lost the original of CWS.INI, so nothing is restored; copy it there from the game's download or disc\n");
        assertEquals(refusal, project.run("restore", "game"));
        assertEquals(modded, project.snapshot("game"));

        assertTrue(install().err().contains("has lost the original of CWS.INI"));
        assertEquals(refusal, project.run("restore", "game"));

        Files.move(project.path("from-the-disc"), project.path("game/cws-originals/cws.ini"));
        assertEquals("", project.run("restore", "game").succeeded().err());
        assertEquals(originals, project.game("game"));
    }

    @Test
    void saysThatACopyWasChanged() throws IOException {
        install();
        project.write("game/cws-originals/CWS.INI", "edited");
        assertEquals(
                "warning: cws-originals/CWS.INI is not the copy that the install made; the game has it as it is now\n",
                project.run("restore", "game").succeeded().err());
    }

    @Test
    void aDamagedLedgerCanBeDeleted() throws IOException {
        install();
        project.write("game/cws-originals/.ledger", "cws-originals 2\ninstalled absent x ../Mod.cws\n");
        assertEquals(
                "cws: line 2 of game/cws-originals/.ledger is damaged, or from a later version of cws; delete that file to go by the copies beside it\n",
                project.run("restore", "game").err());
        Files.delete(project.path("game/cws-originals/.ledger"));
        project.run("restore", "game").succeeded();
        assertEquals(originals, project.game("game"));
    }

    @Test
    void aBuildThatLandsOnAnImportedGameKeepsItsFiles() throws IOException {
        project.run("import", "game", "-o", "game.cws", "--name", "game").succeeded();
        project.write("game.cws", project.read("game.cws").replace("cash 250", "cash 251"));
        assertEquals(2, project.run("build", "game.cws", "-o", ".").status());
        assertEquals(originals, project.game("game"));
        project.write("game/CWS.EXE", "the game");
        originals = project.game("game");
        assertEquals(
                "warning: game looks like a game's folder, so the files that it had are kept in game/cws-originals; restoring the game ('cws restore') brings them back\n",
                project.run("build", "game.cws", "-o", ".").succeeded().err());
        assertNotEquals(originals, project.game("game"));
        project.run("restore", "game").succeeded();
        assertEquals(originals, project.game("game"));
    }

    @ParameterizedTest
    @CsvSource({"out, CWS.EXE, true", "generated, CWS.EXE, true", "generated, README.TXT, false"})
    void aBuildTellsAGameFromItsOwnOutput(String output, String file, boolean kept) throws IOException {
        project.write(output + "/Mod/CWS.INI", "before");
        project.write(output + "/Mod/" + file, "other");
        project.run("build", "Mod.cws", "-o", output).succeeded();
        assertEquals(kept ? "before" : null, project.snapshot(output + "/Mod").get("cws-originals/CWS.INI"));
    }

    @ParameterizedTest
    @CsvSource({"y, 0", "' Yes ', 0", "n, 2", "'', 2"})
    void asksBeforeItWritesWhereNoGameIs(String answer, int status) throws IOException {
        Files.createDirectory(project.path("empty"));
        StringWriter asked = new StringWriter();
        assertEquals(status, installAnswering("empty", answer, asked));
        assertTrue(asked.toString().contains("Install there anyway? [y/N] "), asked.toString());
        assertEquals(status != 0, project.snapshot("empty").isEmpty());
    }

    @Test
    void asksNothingOfAGame() {
        StringWriter asked = new StringWriter();
        assertEquals(0, installAnswering("game", "n", asked));
        assertFalse(asked.toString().contains("?"), asked.toString());
    }

    private int installAnswering(String game, String answer, StringWriter asked) {
        Console console = new Console(
                project.folder(),
                new PrintWriter(new StringWriter()),
                new PrintWriter(asked),
                false,
                Optional.of(new BufferedReader(new StringReader(answer))));
        return Main.run(console, "install", "Mod.cws", "--to", game);
    }
}

package org.cws.dsl.tests.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.games.civilwar.play.PrivateCopy;
import org.cws.dsl.io.Failure;
import org.cws.dsl.tests.play.StandInGame.Then;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Playing in a private copy, with a stand-in for DOSBox. */
class PrivateCopyTest {
    private Project project;

    @BeforeEach
    void setUpAGame(@TempDir Path folder) throws IOException {
        project = PlayFixtures.withGame(folder);
        project.variant("Mod", "");
    }

    @Test
    void onlyReadsTheUsersFolder() throws IOException {
        Map<String, String> game = project.snapshot("game");
        assertEquals("", play(Then.EXITS).succeeded().err());
        assertEquals(game, project.snapshot("game"));
        Map<String, String> copy = project.snapshot(copy());
        project.run("build", "Mod.cws").succeeded();
        assertEquals(project.snapshot("generated/Mod").get("CITIES.GRD"), copy.get("CITIES.GRD"));
        assertEquals("a fire", copy.get("CITYBURN.EXE"));
        assertEquals("\"Lee\",700\r\n", copy.get("HISCORE.CWS"));
        assertFalse(copy.containsKey("CWS9.SAV"));
        assertTrue(copy.get("dosbox.conf").contains("\ncws.exe q\n"), copy.get("dosbox.conf"));
    }

    @Test
    void keepsSavesAndWarnsWhileOneIsOfAnotherMap() throws IOException {
        play(Then.SAVES).succeeded();
        project.write(copy() + "/HISCORE.CWS", "my record");
        project.variant("Mod", "union { cash 900 }");
        assertEquals("", play(Then.EXITS).succeeded().err());

        project.variant("Mod", "map { city Atlanta { income 21 } }");
        String warning = "warning: the map has changed since CWS1.SAV was saved, so armies and owners may load in the"
                + " wrong cities; start a new game\n";
        assertEquals(warning, play(Then.EXITS).err());
        assertEquals(warning, play(Then.SAVES).err());
        assertEquals("", play(Then.EXITS).err());
        assertEquals("a turn\r\na turn\r\n", project.read(copy() + "/CWS1.SAV"));
        assertEquals("my record", project.read(copy() + "/HISCORE.CWS"));
    }

    @Test
    void prefersTheSystemsOwnProgramAndStartsItInTheCopy() throws IOException, Failure {
        project.write("game/graphics/MTN.PNG", "a mountain");
        boolean windows = System.getProperty("os.name").startsWith("Windows");
        Path own = project.write(windows ? "game/CWSTRAT.exe" : "game/cws", PlayFixtures.WINDOWS_PROGRAM);
        PrivateCopy copy = new PrivateCopy(
                SelectedDefinition.of("Mod.cws", project.folder(), new Workspace(Formats.LANGUAGE)),
                project.path("game"),
                project.path("copies"));
        copy.prepare();
        ProcessBuilder launcher = copy.launcher(Optional.empty(), Map.of());
        Path program = copy.folder().resolve(own.getFileName());
        assertEquals(List.of(program.toString()), launcher.command());
        assertEquals(copy.folder().toFile(), launcher.directory());
        assertTrue(Files.isExecutable(program));
        assertEquals("a mountain", project.read(copy() + "/graphics/MTN.PNG"));
    }

    @Test
    void saysThatTheDosGamePlaysWithoutTheEvents() throws IOException {
        project.write("Mod.cws", project.read("Mod.cws") + PlayFixtures.events("News", "Peace is near"));

        assertEquals(
                "warning: this game has its events built in, so it plays without the events News; only version 1.7"
                        + " reads them\n",
                play(Then.EXITS).succeeded().err());
    }

    @Test
    void saysWhyTheGameFailed() throws IOException {
        Run run = play(Then.FAILS);
        assertTrue(run.err().endsWith("stopped with error number 3 (Exit to error: illegal descriptor)\n"), run.err());
        assertEquals(2, run.status());
    }

    @Test
    void saysWhyDosBoxDidNotStartTheGameAndForgetsItAfterwards() throws IOException {
        Run windowless = play(Then.GETS_NO_WINDOW);
        assertTrue(
                windowless.err().endsWith("error number 0 (Exit to error: Can't init SDL) (No video device)\n"),
                windowless.err());
        Run insecure = play(Then.STAYS_INSECURE);
        assertTrue(insecure.err().contains("this DOSBox does not enter its secure mode"), insecure.err());
        assertEquals(List.of(2, 2), List.of(windowless.status(), insecure.status()));
        assertEquals("", play(Then.EXITS).succeeded().err());
        assertFalse(project.snapshot(copy()).containsKey("stdout.txt"));
    }

    /** These are the commands that were tried in DOSBox 0.74 and DOSBox-X, so try any others there too. */
    @Test
    void startsTheGameOnlyOnceAndOnlyInSecureMode() throws IOException {
        play(Then.EXITS).succeeded();
        assertEquals("""
                @echo off
                mount c .
                if not exist c:\\READY.TMP exit
                c:
                if exist z:\\config.com z:\\config -securemode
                if exist z:\\system\\config.com z:\\system\\config -securemode
                mount d . > nul
                if exist d:\\READY.TMP ren READY.TMP INSECURE.TMP
                if not exist READY.TMP exit
                del READY.TMP
                cws.exe q
                exit
                """, project.read(copy() + "/dosbox.conf").split("\\[autoexec]\n")[1]);
        assertTrue(Files.exists(StandInGame.runs(project.folder()).get(0).resolve("READY.TMP")));
    }

    @Test
    void refusesACopyInTheGamesFolder() throws IOException {
        Map<String, String> game = project.snapshot("game");
        Run run = project.run("play", "Mod.cws", "--game", "game", "--copies", "game/copies");
        assertTrue(run.err().contains("would be in the game's own folder"), run.err());
        assertEquals(game, project.snapshot("game"));
    }

    private Run play(Then then) throws IOException {
        String dosBox = StandInGame.script(project.folder(), "", then).toString();
        return project.run("play", "Mod.cws", "--game", "game", "--copies", "copies", "--dosbox", dosBox);
    }

    private String copy() throws IOException {
        try (Stream<Path> copies = Files.list(project.path("copies"))) {
            return "copies/" + copies.findAny().orElseThrow().getFileName();
        }
    }
}

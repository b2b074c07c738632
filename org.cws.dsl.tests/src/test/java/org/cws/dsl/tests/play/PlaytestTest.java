package org.cws.dsl.tests.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.games.civilwar.play.DosBox;
import org.cws.dsl.games.civilwar.play.FailureSite;
import org.cws.dsl.games.civilwar.play.GameEnding;
import org.cws.dsl.games.civilwar.play.Playtest;
import org.cws.dsl.games.civilwar.play.PlaytestMonitor;
import org.cws.dsl.games.civilwar.play.TurnTimeout;
import org.cws.dsl.games.civilwar.play.Verdict;
import org.cws.dsl.io.Failure;
import org.cws.dsl.tests.play.StandInGame.Then;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The playtest, with a stand-in for DOSBox. */
class PlaytestTest {
    private static final Duration LONG = Duration.ofMinutes(1);

    private Project project;

    @BeforeEach
    void setUpAGame(@TempDir Path folder) throws IOException {
        project = PlayFixtures.withGame(folder);
    }

    @Test
    void playsEachSideInACopyAndLeavesNothingBehind() throws IOException {
        project.write("game/CWSTRAT.exe", PlayFixtures.WINDOWS_PROGRAM);
        Map<String, String> game = project.snapshot("game");
        Run run = playtest(PlayFixtures.recorded("war.txt"), Then.SLEEPS, "--games", "2");
        assertEquals("""
                [1/2] game 1, as union: ended after 3 turns (Rebel SIDE IS WINNING: 80% CITIES CONTROLLED)
                [2/2] game 2, as rebel: ended after 3 turns (Rebel SIDE IS WINNING: 80% CITIES CONTROLLED)
                Played 2 games, 6 turns in all: no crash or hang.
                """, run.succeeded().out());
        List<Map<String, String>> copies = copies();
        assertEquals(
                Set.of("1", "2"),
                Set.of(
                        copies.get(0).get("CWS.CFG").substring(0, 1),
                        copies.get(1).get("CWS.CFG").substring(0, 1)));
        assertEquals("a mountain", copies.get(0).get("MTN.VGA"));
        assertFalse(copies.get(0).containsKey("CITYBURN.EXE"));
        assertTrue(copies.get(0).get("dosbox.conf").contains("ipx=false"));
        assertNotEquals(copies.get(0).get("CLOCK.COM"), copies.get(1).get("CLOCK.COM"));
        assertEquals(game, project.snapshot("game"));
        assertNothingIsLeft();
    }

    @Test
    void reportsACrashAndTheSeedGivesTheSameGameAgain() throws IOException {
        String crash = PlayFixtures.recorded("crash.txt");
        Run text = playtest(crash, Then.EXITS, "--seed", "8", "--games", "1");
        assertEquals("""
                [1/1] game 8, as rebel: crashed in turn 2: Illegal function call in module CWSMENU at address 1D6D:1BA2
                    likely cause: a line is too wide for its menu [utility-menu-crash]
                    to repeat it: --seed 8 --games 1 --turns 30
                Played 1 game, 1 turn in all: 1 failed.
                """, text.out());
        Run json = playtest(crash, Then.EXITS, "--seed", "8", "--games", "1", "--turns", "30", "--format", "json");
        assertEquals(JsonParser.parseString("""
                        [{seed: 8, side: rebel, outcome: crashed, turns: 1, lastTurn: 2, code: utility-menu-crash,
                          message: "Illegal function call in module CWSMENU at address 1D6D:1BA2",
                          cause: "a line is too wide for its menu", record: []}]"""), JsonParser.parseString(json.out()));
        assertEquals(List.of(1, 1), List.of(text.status(), json.status()));
        List<Map<String, String>> copies = copies();
        copies.forEach(copy -> copy.remove("folder"));
        assertEquals(copies.get(0), copies.get(1));
    }

    @Test
    void takesProcessorTimeWithoutATurnForAHang() throws IOException, Failure {
        assertEquals(
                new Verdict(
                        GameEnding.HUNG, 1, 2, "it keeps working and never gets on", Optional.of(FailureSite.BATTLE)),
                verdict(Then.SPINS, new TurnTimeout(Duration.ofMillis(600), LONG), new PlaytestMonitor() {}));
        assertNothingIsLeft();
    }

    @Test
    void givesUpAnIdleGameByTheClock() throws IOException, Failure {
        Verdict verdict = verdict(Then.SLEEPS, new TurnTimeout(LONG, Duration.ofSeconds(2)), new PlaytestMonitor() {});
        assertEquals(GameEnding.TIMEOUT, verdict.outcome());
    }

    @Test
    void takesAnExitInMidGameForAFailure() throws IOException, Failure {
        AtomicInteger progress = new AtomicInteger();
        PlaytestMonitor counter = new PlaytestMonitor() {
            @Override
            public void advanced(int turns) {
                progress.addAndGet(turns);
            }
        };
        assertEquals(
                GameEnding.HUNG, verdict(Then.EXITS, TurnTimeout.USUAL, counter).outcome());
        assertEquals(
                "DOSBox stopped with error number 3 (Exit to error: illegal descriptor)",
                verdict(Then.FAILS, TurnTimeout.USUAL, counter).message());
        assertEquals(2 * 8, progress.get());
    }

    @Test
    void endsItsGamesWhenCancelled() throws IOException {
        AtomicInteger progress = new AtomicInteger();
        PlaytestMonitor impatient = new PlaytestMonitor() {
            @Override
            public void advanced(int turns) {
                progress.addAndGet(turns);
            }

            @Override
            public boolean isCancelled() {
                return progress.get() > 0;
            }
        };
        assertThrows(CancellationException.class, () -> verdict(Then.SLEEPS, TurnTimeout.USUAL, impatient));
        assertNothingIsLeft();
    }

    @Test
    void doesNotBlameTheScenarioWhenDosBoxFails() throws IOException {
        assertRefused(
                "the game did not start: DOSBox stopped with error number 3 (Exit to error: illegal descriptor)",
                playtest("", Then.FAILS, "--games", "1"));
        assertRefused(
                "the game did not start: DOSBox stopped with error number 0 (Exit to error: Can't init SDL) (No video device)",
                playtest("", Then.GETS_NO_WINDOW, "--games", "1"));
        assertRefused("this DOSBox does not enter its secure mode", playtest("", Then.STAYS_INSECURE, "--games", "1"));
    }

    @Test
    void saysWhatTheDosGameIgnores() throws IOException {
        project.variant("Mod", "tuning { cost_fort 350 }");
        project.write("Mod.cws", project.read("Mod.cws") + PlayFixtures.events("News", "Peace is near"));
        Path dosBox = StandInGame.script(project.folder(), PlayFixtures.recorded("war.txt"), Then.EXITS);

        Run run = project.run("playtest", "Mod.cws", "--game", "game", "--games", "1", "--dosbox", dosBox.toString());

        assertEquals("""
                warning: this game has its events built in, so it plays without the events News; only version 1.7 reads them
                warning: this game ignores tuning, which came with version 1.7, so the scenario plays without its change to cost_fort
                Playing 1 game of scenario Mod, for up to 30 turns.
                """, run.succeeded().err());
    }

    @Test
    void refusesOtherVersionsAndWrongCalls() throws IOException {
        assertRefused("--turns must be 1 to 500, not 0", playtest("", Then.EXITS, "--turns", "0"));
        assertRefused("there is no DOSBox at", project.run("playtest", "1861.cws", "--game", "game", "--dosbox", "x"));
        project.write("game/cws.exe", PlayFixtures.dosProgram("v1.40"));
        assertRefused(
                "is a DOS version other than 1.57, and a playtest needs the DOS game 1.57", playtest("", Then.EXITS));
        project.write("game/cws.exe", PlayFixtures.WINDOWS_PROGRAM);
        assertRefused("is a Windows version, and a playtest needs", playtest("", Then.EXITS));
        project.write("game/cws.exe", "");
        assertRefused("is not a program", playtest("", Then.EXITS));
        assertRefused("holds no CWS.EXE", project.run("playtest", "1861.cws", "--game", "."));
        project.run("new", "pdt", "Table").succeeded();
        assertRefused("is no scenario", project.run("playtest", "Table.cws", "--game", "game"));
        project.variant("Broken", "combat { range 0 }");
        assertEquals(1, project.run("playtest", "Broken.cws", "--game", "game").status());
    }

    @Test
    void findsDosBoxBySettingThenPathThenUsualFolder() throws IOException, Failure {
        Path usual = project.write("programs/DOSBox-0.74-3/DOSBox.exe", "");
        Path onPath = project.write("bin/dosbox", "");
        String programs = project.path("programs").toString();
        String bin = project.path("bin").toString();
        assertEquals(new DosBox(usual), DosBox.find(Optional.empty(), Map.of("PROGRAMFILES(X86)", programs)));
        assertEquals(new DosBox(onPath), DosBox.find(Optional.empty(), Map.of("ProgramFiles", programs, "Path", bin)));
        assertEquals(
                new DosBox(usual),
                DosBox.find(Optional.empty(), Map.of("PATH", bin, DosBox.VARIABLE, usual.getParent() + "")));
        String advice = assertThrows(Failure.class, () -> DosBox.find(Optional.empty(), Map.of()))
                .getMessage();
        assertTrue(advice.contains("install version 0.74"), advice);
    }

    @ParameterizedTest
    @CsvSource({
        "LOCALAPPDATA, Programs/DOSBox Staging/dosbox.exe",
        "ProgramFiles, DOSBox Staging/dosbox.exe",
        "SystemDrive, DOSBox-X/dosbox-x.exe",
        "HOME, Applications/DOSBox Staging.app/Contents/MacOS/dosbox",
        "HOME, Applications/dosbox-x.app/Contents/MacOS/dosbox-x",
        "PATH, dosbox-x",
        "PATH, dosbox-staging"
    })
    void findsTheOtherBuildsInTheirUsualPlaces(String variable, String place) throws IOException, Failure {
        Path program = project.write("machine/" + place, "");
        assertEquals(
                new DosBox(program),
                DosBox.find(
                        Optional.empty(),
                        Map.of(variable, project.path("machine").toString())));
    }

    private Run playtest(String recording, Then then, String... options) throws IOException {
        String dosBox = StandInGame.script(project.folder(), recording, then).toString();
        return project.run(Stream.concat(
                        Stream.of("playtest", "1861.cws", "--game", "game", "--dosbox", dosBox), Stream.of(options))
                .toArray(String[]::new));
    }

    private Verdict verdict(Then then, TurnTimeout patience, PlaytestMonitor monitor) throws IOException, Failure {
        DosBox standIn = new DosBox(StandInGame.script(project.folder(), PlayFixtures.unfinishedWar(), then));
        SelectedDefinition selection =
                SelectedDefinition.of("1861.cws", project.folder(), new Workspace(Formats.LANGUAGE));
        return new Playtest(selection, project.path("game"))
                .run(standIn, new Playtest.Plan(1, 8, 1, 1, patience), monitor)
                .get(0)
                .verdict();
    }

    private List<Map<String, String>> copies() throws IOException {
        List<Map<String, String>> copies = new ArrayList<>();
        for (Path run : StandInGame.runs(project.folder())) {
            copies.add(project.snapshot("runs/" + run.getFileName()));
        }
        return copies;
    }

    private void assertNothingIsLeft() throws IOException {
        assertNotEquals(List.of(), StandInGame.runs(project.folder()));
        for (Path run : StandInGame.runs(project.folder())) {
            long id = Long.parseLong(run.getFileName().toString());
            assertEquals(Optional.empty(), ProcessHandle.of(id).filter(ProcessHandle::isAlive));
            assertFalse(Files.exists(Path.of(Files.readString(run.resolve("folder")))));
        }
    }

    private static void assertRefused(String reason, Run run) {
        assertTrue(run.err().contains(reason), run.err());
        assertEquals(2, run.status());
    }
}

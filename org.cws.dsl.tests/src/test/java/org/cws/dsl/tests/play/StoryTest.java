package org.cws.dsl.tests.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.cws.dsl.tests.play.StandInGame.Then;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The record of a playtest and its page, with a stand-in for DOSBox that leaves the boards of a real game. */
class StoryTest {
    private Project project;

    @BeforeEach
    void setUpAGame(@TempDir Path folder) throws IOException {
        project = PlayFixtures.withGame(folder);
        Path sources = Checkout.RESOURCES.resolve("release-0.2.0/sources/civil-war");
        for (String name : List.of("map.cws", "rosters.cws", "1861.cws", "1862.cws", "1863.cws")) {
            project.write(name, Files.readString(sources.resolve(name)));
        }
        Files.copy(Checkout.RESOURCES.resolve("play/boards.bin"), project.path(StandInGame.BOARDS));
    }

    @Test
    void recordsEachTurnUpToTheVerdict() throws IOException {
        Run run = playtest("1863.cws", "--games", "1", "--format", "json").succeeded();
        JsonArray record = JsonParser.parseString(run.out())
                .getAsJsonArray()
                .get(0)
                .getAsJsonObject()
                .getAsJsonArray("record");
        assertEquals(4, record.size());
        assertEquals(JsonParser.parseString("""
                {turn: 0,
                 union: {cities: 20, men: 232000, cash: 604, points: 319, taken: [], lost: []},
                 rebel: {cities: 19, men: 176000, cash: 269, points: 162, taken: [], lost: []}}"""), record.get(0));
        assertEquals(JsonParser.parseString("""
                {turn: 1,
                 union: {cities: 19, men: 240700, cash: 435, points: 443, taken: [12], lost: [13, 23]},
                 rebel: {cities: 20, men: 170800, cash: 321, points: 99, taken: [13, 23], lost: [12]}}"""), record.get(1));
    }

    @Test
    void thePageHasTheCurvesAndTheCitiesThatFell() throws IOException {
        project.write("Mod.cws", "use \"1863.cws\"\nscenario Mod extends Summer1863 { tuning { cost_fort 350 } }");
        Run run = playtest("Mod.cws", "--games", "2", "-o", "pages/mod.html").succeeded();
        assertTrue(run.out().endsWith("Wrote " + Path.of("pages/mod.html") + ".\n"), run.out());
        String page = project.read("pages/mod.html");
        for (String part : List.of(
                "Union share of all men: too few games to tell",
                // One column wide, or the workbench's side pane shrinks its words past reading.
                "<h2>Balance</h2>\n<figure>\n<svg viewBox=\"0 0 330 ",
                "plays without its change to cost_fort.",
                "Cities that fell, test player as Union",
                "Turn by turn, test player as Rebel",
                "Harrisburg fell in 1 of 1 game, in turn 1",
                "Baltimore fell in 1 of 1 game, in turn 2",
                "Richmond never fell",
                "Union at the opening: 232,000",
                "Rebel after turn 1: 321")) {
            assertTrue(page.contains(part), part);
        }
    }

    @Test
    void replacesOnlyItsOwnPageAndObjectsBeforeItPlays() throws IOException {
        project.write("notes.html", "mine");
        assertRefused("notes.html exists already", playtest("1863.cws", "-o", "notes.html"));
        assertRefused("game is a folder", playtest("1863.cws", "-o", "game"));
        assertEquals(List.of(), StandInGame.runs(project.folder()));
        assertEquals("mine", project.read("notes.html"));
        playtest("1863.cws", "--games", "1", "-o", "notes.html", "--force").succeeded();
        playtest("1863.cws", "--games", "1", "-o", "notes.html", "--against", "1863.cws")
                .succeeded();
        assertTrue(project.read("notes.html").contains("<h1>Summer1863 against Summer1863</h1>"));
    }

    @Test
    void playsTheSameSeedsInTheBase() throws IOException {
        Run run = playtest("1863.cws", "--against", "1863.cws", "--games", "8", "--seed", "5");
        List<String> lines = run.succeeded().out().lines().toList();
        assertTrue(lines.get(0).startsWith("[1/16] game 5, as union"), lines.get(0));
        assertTrue(lines.get(8).startsWith("[9/16] base, game 5, as union"), lines.get(8));
        assertEquals(
                List.of(
                        "Shift in the share of men:",
                        "    All together, 8 games: no shift.",
                        "    Test player as Union, 4 games: too few games to tell; it takes at least 8."),
                lines.subList(19, 22));
    }

    @Test
    void givesTheShiftsAsJson() throws IOException {
        Run run = playtest("1863.cws", "--against", "1863.cws", "--games", "1", "--format", "json");
        JsonObject result = JsonParser.parseString(run.succeeded().out()).getAsJsonObject();
        assertEquals(result.get("games"), result.get("baseGames"));
        assertEquals(
                JsonParser.parseString("{measure: strength, side: all, games: 1, finding: unknown}"),
                result.getAsJsonArray("shifts").get(0));
    }

    @Test
    void refusesABaseThatCannotBeCompared() throws IOException {
        project.variant("Duel", "options { players 2 }");
        assertRefused("give both the same number of players", playtest("1863.cws", "--against", "Duel.cws"));
        project.variant("Broken", "combat { range 0 }");
        assertEquals(1, playtest("1863.cws", "--against", "Broken.cws").status());
        assertEquals(List.of(), StandInGame.runs(project.folder()));
    }

    @Test
    void tellsNothingFromBoardsThatAreNotTheScenarios() throws IOException {
        assertRefused("differs from the 1.57", playtest("1861.cws", "--games", "1", "-o", "page.html"));
        assertFalse(Files.exists(project.path("page.html")));
    }

    private Run playtest(String source, String... options) throws IOException {
        Path dosBox = StandInGame.script(project.folder(), PlayFixtures.recorded("war.txt"), Then.EXITS);
        return project.run(Stream.concat(
                        Stream.of("playtest", source, "--game", "game", "--dosbox", dosBox.toString()),
                        Stream.of(options))
                .toArray(String[]::new));
    }

    private static void assertRefused(String reason, Run run) {
        assertTrue(run.err().contains(reason), run.err());
        assertEquals(2, run.status());
    }
}

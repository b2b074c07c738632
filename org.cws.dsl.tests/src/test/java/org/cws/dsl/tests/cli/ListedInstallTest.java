package org.cws.dsl.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.tests.support.ListedGame;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Installing in version 1.7, and restoring it. */
class ListedInstallTest {
    private static final String SUMMER = "Summer1863 \"Summer 1863\"";
    private Project project;
    private Map<String, String> shipped;

    @BeforeEach
    void setUpAGame(@TempDir Path folder) throws IOException, FileFailure {
        project = ListedGame.in(folder);
        shipped = project.game("game");
    }

    @Test
    void addsAFolderAndALineAndChangesNothingElse() throws IOException {
        Run run = install(SUMMER, "begins July 1863").succeeded();

        assertTrue(run.out().contains("Start NEW Game lists it as 'Summer 1863'."), run.out());
        project.run("build", "mod.cws").succeeded();
        Map<String, String> expected = new TreeMap<>(shipped);
        project.snapshot("generated/Summer1863")
                .forEach((name, text) -> expected.put("scenarios/Summer1863/" + name, text));
        expected.remove("scenarios/Summer1863/CWS.CFG");
        expected.put("scenarios/SCENARIOS.LST", ListedGame.TWO_SCENARIOS + "\"Summer1863\", \"Summer 1863\"\n");
        assertEquals(expected, project.game("game"));
        project.run("check", "game").succeeded();
    }

    @Test
    void restoresEveryByteAndRemovesTheFolders() throws IOException {
        install(SUMMER, "rebel \"CSA\" { }").succeeded();
        install("Winter", "").succeeded();
        install("Summer1863 \"High Summer\"", "union { cash 5000 }").succeeded();

        assertEquals("", project.run("restore", "game").succeeded().err());
        assertEquals(shipped, project.game("game"));
        assertFalse(Files.exists(project.path("game/scenarios/Summer1863")));
        assertFalse(Files.exists(project.path("game/scenarios/Winter")));
    }

    @Test
    void replacesOnlyItsOwnFolderAndLine() throws IOException {
        install(SUMMER, "").succeeded();
        install("Winter", "").succeeded();
        Run run = install("SUMMER1863 \"High Summer\"", "union { cash 4321 }").succeeded();

        assertTrue(run.err().contains("saved games belong to the map"), run.err());
        assertEquals(
                ListedGame.TWO_SCENARIOS + "\"Summer1863\", \"High Summer\"\n\"Winter\", \"Winter\"\n",
                project.read(ListedGame.LIST));
        assertTrue(project.read("game/scenarios/Summer1863/CWS.INI").contains("4321"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"SHILOH", "Shiloh"})
    void keepsAnotherAuthorsScenarioOfTheSameName(String name) throws IOException {
        install("Shiloh", "union { cash 1 }").succeeded();
        install("Shiloh", "union { cash 2 }  tuning { cost_fort 350 }").succeeded();
        assertFalse(Files.exists(project.path("game/cws-originals/replaced")), "its own earlier version");
        Map<String, String> first = project.snapshot("game/scenarios/Shiloh");

        project.write("other.cws", "use \"1861.cws\"\nscenario " + name + " extends Sumter { }\n");
        Run run = project.run("install", "other.cws", "--to", "game").succeeded();
        assertTrue(
                run.err()
                        .contains("this replaces scenario Shiloh from mod.cws in scenarios/Shiloh; its files are kept"
                                + " in cws-originals/replaced/scenarios/Shiloh.1\n"),
                run.err());
        assertTrue(project.run("restore", "game").succeeded().out().contains("cws-originals/replaced"));
        assertEquals(first, project.snapshot("game/cws-originals/replaced/scenarios/Shiloh.1"));
        assertEquals(shipped, project.game("game"));
    }

    @Test
    void aRestoreKeepsThePlayersOwnLines() throws IOException {
        install("First", "").succeeded();
        project.write(ListedGame.LIST, project.read(ListedGame.LIST) + "mine,Mine\n");
        install("Second", "").succeeded();
        project.run("restore", "game").succeeded();
        assertEquals(ListedGame.TWO_SCENARIOS + "mine,Mine\n", project.read(ListedGame.LIST));
    }

    @Test
    void aRestoreUndoesAModsLineWhereverItStands() throws IOException {
        project.write(ListedGame.LIST, "standard,Old\r\nSecond,Lost\r\n");
        install("First", "").succeeded();
        install("Second", "").succeeded();
        project.write(ListedGame.LIST, "First,First\r\nSecond,Second\r\nstandard,Renamed\r\n");
        project.run("restore", "game").succeeded();
        assertEquals("Second,Lost\r\nstandard,Renamed\r\n", project.read(ListedGame.LIST));
    }

    @Test
    void keepsAShippedScenarioOfTheSameName() throws IOException {
        Run run = install("Standard \"Standard Map\"", "union { cash 4321 }").succeeded();
        install("Standard \"Mine\"", "union { cash 1234 }").succeeded();

        assertTrue(run.err().contains("in the folder 'standard', which stays; this one is in 'Standard-2'"), run.err());
        assertTrue(run.err().contains("has the title 'Standard Map' too"), run.err());
        assertEquals(shipped.get("scenarios/standard/CWS.INI"), project.read("game/scenarios/standard/CWS.INI"));
        assertEquals(ListedGame.TWO_SCENARIOS + "\"Standard-2\", \"Mine\"\n", project.read(ListedGame.LIST));
        assertTrue(project.read("game/scenarios/Standard-2/CWS.INI").contains("1234"));
    }

    @Test
    void doesNotTakeTheLabelOfAnAncestor() throws IOException {
        project.write(
                "mod.cws", "use \"1861.cws\"\nscenario A \"First\" extends Sumter { }\nscenario B extends A { }\n");
        project.run("install", "mod.cws:B", "--to", "game").succeeded();

        assertEquals(ListedGame.TWO_SCENARIOS + "\"B\", \"B\"\n", project.read(ListedGame.LIST));
    }

    @Test
    void keepsAFoldersNameToAsciiAndATitleToTheGamesCodePage() throws IOException {
        install("Été", "").succeeded();

        assertEquals(
                ListedGame.TWO_SCENARIOS + "\"Ete-3017e\", \"\u0090t\u0082\"\n",
                project.game("game").get("scenarios/SCENARIOS.LST"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "standard,Old\\r\\n | standard,Old\\r\\n\"New\", \"New\"\\r\\n",
                "\"standard\",\"Old\" | \"standard\",\"Old\"\\n\"New\", \"New\"",
                "standard\\nOld\\n\\32 | standard\\nOld\\n\"New\", \"New\"\\n\\32",
                "\\n | \"New\", \"New\"\\n"
            })
    void keepsTheListsOwnBytes(String before, String after) throws IOException {
        project.write(ListedGame.LIST, before.translateEscapes());
        install("New", "").succeeded();

        assertEquals(after.translateEscapes(), project.read(ListedGame.LIST));
    }

    @Test
    void fillsTheListAndThenRefusesANewScenarioOnly() throws IOException {
        for (int number = 3; number <= 9; number++) {
            install("Mod" + number, "").succeeded();
        }
        install("Mod9", "union { cash 4321 }").succeeded();

        assertRefused("Mod10", "the game's list is full with 9 scenarios");
    }

    @Test
    void refusesATitleThatTheMenuCannotHold() throws IOException {
        install("Mod \"Twenty characters ok\"", "").succeeded();

        assertRefused(
                "Mod \"Twenty-one characters\"",
                "has 21 characters, but version 1.7's menu of scenarios has room for 20");
        assertRefused("TwentyOneCharactersIn", "as in: scenario TwentyOneCharactersIn \"TwentyOneCharactersI\"");
        assertRefused("Mod \"Война\"", "holds 'В', which version 1.7's menu of scenarios cannot show");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"standard\"\n", "\"standard\", \"Old\"\n\n", "\uFEFF\"standard\", \"Old\"\n"})
    void refusesAListThatTheGameCannotRead(String list) throws IOException {
        project.write(ListedGame.LIST, list);

        assertRefused("Mod", "SCENARIOS.LST is at fault");
    }

    @Test
    void leavesTheSharedSettingsAndNamesThoseThatDiffer() throws IOException {
        Run run = install("Mod", "options { side rebel  sound off }  rebel { railroad 45_000 men }")
                .succeeded();

        assertTrue(
                run.err().contains("will be played without 'side rebel'")
                        && run.err().contains("'rebel railroad 45_000 men'"),
                run.err());
        assertFalse(run.err().contains("sound"), run.err());
        assertEquals(shipped.get("CWS.CFG"), project.read("game/CWS.CFG"));
    }

    @Test
    void turnsTheSidesInTheEventsIntoNumeralsForARenamedSide() throws IOException {
        assertFalse(install("Mod", "rebel \"REBEL\" { }").succeeded().err().contains("EVENTS.DAT"));
        assertEquals(ListedGame.NAMED_SIDES, project.read(ListedGame.EVENTS));

        Run run = install("Mod", "rebel \"CSA\" { }").succeeded();

        assertTrue(run.err().contains("it now has 1 and 2"), run.err());
        assertEquals(
                ListedGame.NAMED_SIDES
                        .replace("\nfavors = Rebel", "\nfavors = 2")
                        .replace("=  union", "=  1"),
                project.read(ListedGame.EVENTS));
        assertFalse(install("Other", "union \"USA\" { }").succeeded().err().contains("EVENTS.DAT"));
        project.run("check", "game").succeeded();
    }

    @Test
    void warnsOfAScenarioThatBeginsBeforeTheEventsHaveAChance() throws IOException {
        project.write(ListedGame.EVENTS, ListedGame.NAMED_SIDES.replace(".5", ".1 x (year - 1860)"));
        assertFalse(install("Mod", "").succeeded().err().contains("no chance"));

        Run run = install("Mod", "begins May 1860").succeeded();

        assertTrue(run.err().contains("the game's events have no chance of happening in 1860"), run.err());
        assertEquals(
                List.of("warning[eventless-start]"),
                project.run("check", "game").codes());
    }

    @Test
    void takesTheEventsNamesFromTheFirstScenario() throws IOException, FileFailure {
        ListedGame.addFolder(project, "standard", "union \"Rebel\" { }  rebel \"Union\" { }");
        install("Mod", "").succeeded();

        assertTrue(project.read(ListedGame.EVENTS).contains("\nfavors = 1\nfor  =  2\n"));
    }

    @Test
    void pointsFromTheScenariosFolderToTheGames() throws IOException {
        project.variant("Mod", "");
        Run run = project.run("install", "Mod.cws", "--to", "game/scenarios");

        assertTrue(run.err().contains("name the game's own folder, above it"), run.err());
        assertEquals(shipped, project.snapshot("game"));
    }

    @ParameterizedTest
    @CsvSource({"NWS1805.INI, Wars of Napoleon", "ww1939.ini, World War 2"})
    void refusesASisterGameByName(String setup, String game) throws IOException {
        project.write("sister/" + setup, "1,2,3");
        project.write("sister/CITIES.GRD", "1,2,3");
        project.variant("Mod", "");
        project.run("new", "events", "News");
        Map<String, String> before = project.snapshot("");

        for (String call : List.of(
                "install Mod.cws --to sister",
                "install News.cws --to sister",
                "check sister",
                "check sister/" + setup,
                "import sister -o x.cws",
                "diff sister Mod.cws",
                "report sister -o pages",
                "play Mod.cws --game sister --copies copies")) {
            Run run = project.run(call.split(" "));
            assertTrue(run.err().contains("sister holds " + game + " (" + setup + ")"), call + ": " + run.err());
            assertEquals(2, run.status());
        }
        assertEquals(before, project.snapshot(""));
    }

    private void assertRefused(String heading, String reason) throws IOException {
        Map<String, String> before = project.snapshot("game");
        Run run = install(heading, "");

        assertTrue(run.err().contains(reason), run.err());
        assertEquals(2, run.status());
        assertEquals(before, project.snapshot("game"));
    }

    private Run install(String heading, String body) throws IOException {
        project.write("mod.cws", "use \"1861.cws\"\nscenario " + heading + " extends Sumter {\n" + body + "\n}\n");
        return project.run("install", "mod.cws", "--to", "game");
    }
}

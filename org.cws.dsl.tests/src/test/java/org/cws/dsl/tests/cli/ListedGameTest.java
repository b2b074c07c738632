package org.cws.dsl.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.tests.support.GameData;
import org.cws.dsl.tests.support.ListedGame;
import org.cws.dsl.tests.support.Project;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checking and importing version 1.7. */
class ListedGameTest {
    private Project project;

    @BeforeEach
    void setUpAGame(@TempDir Path folder) throws IOException, FileFailure {
        project = ListedGame.in(folder);
    }

    @Test
    void importsEveryScenarioWithWhatTheyShareOnce() throws IOException {
        project.run("import", "game", "-o", "game.cws").succeeded();

        assertEquals(
                List.of(
                        "abstract scenario GameSettings {",
                        "map StandardMap {",
                        "roster StandardUnionCommanders {",
                        "roster StandardRebelCommanders {",
                        "scenario Standard \"Standard Map\" extends GameSettings {",
                        "scenario Alternate \"Alternate Map\" extends GameSettings {",
                        "events GameEvents {"),
                project.read("game.cws")
                        .lines()
                        .filter(line -> line.matches("\\w.*"))
                        .toList());
        assertEquals("", project.run("build", "game.cws").succeeded().err());
        for (String name : List.of("Standard", "Alternate")) {
            for (String file : GameData.NAMES) {
                String folder =
                        file.equals("CWS.CFG") ? "game/" : "game/scenarios/" + name.toLowerCase(Locale.ROOT) + "/";
                assertEquals(
                        project.read(folder + file),
                        project.read("generated/" + name + "/" + file).replace("\r\n", "\n"));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"game/scenarios/alternate", "game/scenarios/alternate/CITIES.GRD"})
    void importsOneScenarioWithItsTitleAndTheSettingsAboveIt(String path) throws IOException {
        project.write("game/scenarios/alternate/CWS.CFG", "never read");
        assertEquals(
                "", project.run("import", path, "-o", "mine.cws").succeeded().err());

        String source = project.read("mine.cws");
        assertTrue(source.contains("scenario Mine \"Alternate Map\" {") && source.contains("wins 7"), source);
        project.run("diff", "mine.cws", path).succeeded();
    }

    @ParameterizedTest
    @ValueSource(strings = {"game", "game/scenarios", ListedGame.LIST})
    void checksEveryListedScenarioAndTheirSettingsOnce(String path) throws IOException {
        assertEquals("", project.run("check", path).succeeded().err());

        project.write("game/CWS.CFG", project.read("game/CWS.CFG").strip() + ",9");
        project.write("game/scenarios/alternate/CWSLEAD.DAT", "Lee,9\n");
        assertEquals(
                List.of("warning[surplus-values]", "error[too-few-values]"),
                project.run("check", path).codes());
    }

    @Test
    void findsTheEventsMissingWhereTheyLieInAScenariosFolder() throws IOException {
        Files.move(project.path(ListedGame.EVENTS), project.path("game/scenarios/alternate/EVENTS.DAT"));

        assertEquals(
                List.of("error[missing-events]", "warning[misplaced-events]"),
                project.run("check", "game").codes());
        assertEquals(
                List.of("warning[misplaced-events]"),
                project.run("check", "game/scenarios/alternate").codes());
        project.run("import", "game", "-o", "game.cws").succeeded();
    }

    @Test
    void importsTheOthersWhereAListedFolderIsMissing() throws IOException {
        project.write(ListedGame.LIST, "lost,Lost\n" + ListedGame.TWO_SCENARIOS);

        assertEquals(
                List.of("error[scenario-list]"), project.run("check", "game").codes());
        assertEquals(
                List.of("warning[scenario-list]"),
                project.run("import", "game", "-o", "game.cws").succeeded().codes());
        assertTrue(project.read("game.cws").contains("scenario Alternate"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "lost,Lost | some of the data was not found",
                "../x,Elsewhere | some of the data was not found",
                "standard | these errors would lose a part of the files"
            })
    void saysWhyAListGivesNothingToImport(String list, String reason) throws IOException {
        project.write(ListedGame.LIST, list);

        String messages = project.run("import", "game", "-o", "game.cws").err();
        assertTrue(messages.contains("nothing was imported, because " + reason), messages);
        assertFalse(Files.exists(project.path("game.cws")));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\\n | error[scenario-list] info[files-not-read] info[files-not-read]",
                "standard,A\\nalternate\\n | error[too-few-values]",
                "standard,Mine, all mine\\nalternate,B\\nx,y\\n | error[shifted-values]",
                "standard,A\\n\\nalternate,B\\n | error[stray-separator]",
                "standard,A\\r\\nalternate,B\\r\\n\\r\\n | error[stray-separator]",
                "\uFEFFstandard,A\\nalternate,B\\n | error[wrong-encoding]",
                "standard,A\\nalternate,Twenty-one characters\\n | error[scenario-list]",
                "standard,Twenty-one characters\\n | warning[odd-listing] info[files-not-read]",
                "STANDARD,A\\nalternate,B\\nalternate,C\\n../x,D | warning[odd-listing] warning[odd-listing] warning[odd-listing]"
            })
    void findsTheFaultsOfTheList(String list, String codes) throws IOException {
        project.write(ListedGame.LIST, list.translateEscapes());

        assertEquals(codes, String.join(" ", project.run("check", "game").codes()));
    }

    @Test
    void readsOnlyTheFirstNine() throws IOException, FileFailure {
        StringBuilder list = new StringBuilder(ListedGame.TWO_SCENARIOS);
        for (int number = 3; number <= 10; number++) {
            ListedGame.addFolder(project, "mod" + number, "");
            list.append("mod").append(number).append(",Mod\n");
        }
        project.write(ListedGame.LIST, list.toString());

        assertEquals(
                List.of("warning[surplus-values]"),
                project.run("import", "game", "-o", "game.cws").succeeded().codes());
        assertTrue(project.read("game.cws").contains("scenario Mod9"));
        assertFalse(project.read("game.cws").contains("scenario Mod10"));
    }

    @Test
    void findsASideThatTheEventsCallOtherwise() throws IOException, FileFailure {
        ListedGame.addFolder(project, "alternate", "rebel \"CSA\" { }");

        assertEquals(
                List.of("error[renamed-side]", "info[side-name-kept]"),
                project.run("check", "game").codes());
        assertEquals(
                List.of("error[renamed-side]", "info[side-name-kept]"),
                project.run("check", "game/scenarios/alternate").codes());
        project.run("import", "game", "-o", "game.cws").succeeded();
    }

    @Test
    void reportsEachScenarioUnderItsTitle() throws IOException {
        project.run("report", "game", "-o", "pages").succeeded();
        project.write("mod.cws", "use \"1861.cws\"\nscenario Mod \"Grant & <Lee>\" extends Sumter { }\n");
        project.run("report", "mod.cws", "-o", "pages").succeeded();

        assertTrue(project.read("pages/Alternate.html").contains("<h1>Alternate Map</h1>"));
        assertTrue(project.read("pages/Mod.html").contains("<h1>Grant &amp; &lt;Lee&gt;</h1>"));
    }
}

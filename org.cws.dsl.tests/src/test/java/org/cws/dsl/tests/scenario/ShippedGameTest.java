package org.cws.dsl.tests.scenario;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.cws.dsl.tests.events.EventMeaning;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.GameData;
import org.cws.dsl.tests.support.ListedGame;
import org.cws.dsl.tests.support.Project;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The whole of version 1.7 as it is shipped, but for its second scenario, which is a changed copy of the first. */
class ShippedGameTest {
    private Project project;

    @BeforeEach
    void setUpTheGame(@TempDir Path folder) throws IOException {
        project = new Project(folder);
        for (String name : List.of("SCENARIOS.LST", "EVENTS.DAT", "TUNING.DAT")) {
            project.write("game/scenarios/" + name, shipped("cws-1.7/scenarios/" + name));
        }
        for (String name : GameData.NAMES) {
            String text = shipped("cws-standard/" + name);
            project.write(placeOf("alternate", name), text.replace("Nashville", "Franklin"));
            project.write(placeOf("standard", name), text);
        }
        project.run("import", "game", "-o", "game.cws").succeeded();
    }

    /** No reader of ours takes part in the comparison. */
    @Test
    void buildsBackToFilesThatMeanTheSame() throws IOException {
        project.run("build").succeeded();
        project.run("format", "--check").succeeded();

        for (Map.Entry<String, String> scenario :
                Map.of("standard", "Standard", "alternate", "Alternate").entrySet()) {
            Map<String, String> built = project.snapshot("generated/" + scenario.getValue());
            assertEquals(GameData.NAMES.size(), built.size());
            for (String name : GameData.NAMES) {
                assertEquals(project.read(placeOf(scenario.getKey(), name)).replace("\n", "\r\n"), built.get(name));
            }
        }
        assertEquals(meaningOf(ListedGame.EVENTS), meaningOf("generated/GameEvents/EVENTS.DAT"));
        assertTrue(project.read("game.cws").contains("scenario Alternate \"Alternate Map\""));
    }

    @Test
    void takesAScenarioAndItsEventsAndIsRestoredByteForByte() throws IOException {
        Map<String, String> original = project.game("game");
        List<String> events = meaningOf(ListedGame.EVENTS);
        project.write("mod.cws", """
                use "game.cws"
                scenario Summer1863 "Summer 1863" extends Standard { rebel "CSA" { }  tuning { cost_fort 350 } }
                events Quiet extends GameEvents { banner "Quiet times" }
                """);

        project.run("install", "mod.cws:Summer1863", "--to", "game").succeeded();
        assertEquals(events, meaningOf(ListedGame.EVENTS));
        assertFalse(project.read(ListedGame.EVENTS).contains("favors = Rebel"));
        project.run("install", "mod.cws:Quiet", "--to", "game").succeeded();
        assertTrue(project.read(ListedGame.EVENTS).contains("Quiet times"));
        project.run("check", "game").succeeded();

        project.run("restore", "game").succeeded();
        assertEquals(original, project.game("game"));
    }

    private List<String> meaningOf(String events) throws IOException {
        return EventMeaning.of(Files.readAllBytes(project.path(events)));
    }

    private static String shipped(String name) throws IOException {
        return Files.readString(Checkout.outsideData(name));
    }

    private static String placeOf(String scenario, String file) {
        return file.equals("CWS.CFG") ? "game/" + file : "game/scenarios/" + scenario + "/" + file;
    }
}

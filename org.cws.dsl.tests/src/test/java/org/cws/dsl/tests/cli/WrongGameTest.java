package org.cws.dsl.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A folder that holds another game, or none, gets a mod only by force. */
class WrongGameTest {
    private static final String BORODINO = "battleground/15-minutes.cws:Borodino";
    private static final String WATERLOO = "battleground/15-minutes.cws:Waterloo";

    private Project project;

    @BeforeEach
    void setUp(@TempDir Path folder) throws IOException {
        project = new Project(folder);
        new Project(Checkout.EXAMPLES).copy("", folder);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "civil-war/1861.cws | NOTES.TXT | holds no CWS.INI or CWSLEAD.DAT of a game's own",
                "civil-war/1861.cws | CITIES.GRD | holds no CWS.INI or CWSLEAD.DAT of a game's own",
                "civil-war/1861.cws | NWS.INI | holds Wars of Napoleon (NWS.INI), a sister game whose files cws can neither read nor write",
                BORODINO + " | CWS.INI | holds no main.pdt of a game's own",
                BORODINO + " | MAIN.PDT | holds a main.pdt that is damaged or of another game",
                "flashpoint/central-europe.cws | CWS.INI | holds no MapDataTypes_FCSS.xls of a game's own"
            })
    void refusesAFolderWithoutTheGame(String source, String file, String reason) throws IOException {
        project.write("game/" + file, "something else");
        assertNeedsForce(source, reason);
    }

    @Test
    void goesByTheTableThatTheGameCameWith() throws IOException {
        project.run("build", "battleground/15-minutes.cws").succeeded();
        Files.move(project.path("generated/Borodino"), project.path("game"));
        assertNeedsForce(WATERLOO, "holds a table for NIR, but pdt Waterloo is for BGW");
        project.run("install", WATERLOO, "--to", "game", "--force").succeeded();
        assertEquals(2, project.run("install", WATERLOO, "--to", "game").status());
        assertEquals(
                "", project.run("install", BORODINO, "--to", "game").succeeded().err());
    }

    private void assertNeedsForce(String source, String reason) throws IOException {
        Map<String, String> before = project.snapshot("game");
        assertEquals(
                new Run(
                        2,
                        "",
                        "warning: game " + reason + "\ncws: nothing is installed; name the game's folder, or add"
                                + " --force if this is the right one\n"),
                project.run("install", source, "--to", "game"));
        assertEquals(before, project.snapshot("game"));
        project.run("install", source, "--to", "game", "--force").succeeded();
        assertNotEquals(before, project.game("game"));
        project.run("restore", "game").succeeded();
        assertEquals(before, project.game("game"));
    }
}

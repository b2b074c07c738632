package org.cws.dsl.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code cws odds}. */
class OddsCommandTest {
    private static Run odds(String... arguments) {
        return Run.in(
                Checkout.ROOT,
                Stream.concat(Stream.of("odds"), Stream.of(arguments)).toArray(String[]::new));
    }

    @Test
    void printsWhatTheManualShows() throws IOException {
        String out = odds("examples/civil-war/1861.cws", "McDowell", "Beauregard")
                .succeeded()
                .out();
        assertEquals(7, out.lines().count());
        assertTrue(
                Files.readString(Checkout.ROOT.resolve("docs/reference/odds.md"))
                        .replace("\r\n", "\n")
                        .contains(out),
                out);
    }

    @Test
    void printsJson() {
        JsonObject odds = JsonParser.parseString(
                        odds("examples/civil-war/1861.cws", "mcdowell", "Beauregard", "--format", "json")
                                .succeeded()
                                .out())
                .getAsJsonObject();
        assertEquals(5, odds.get("attack").getAsInt());
        assertEquals(16, odds.get("defence").getAsInt());
        assertEquals(23, odds.get("shownOdds").getAsInt());
        assertEquals(5.5 * 0.5 / (5.5 * 0.5 + 16.5 * 11.5), odds.get("chance").getAsDouble(), 1e-12);
        assertEquals(4000, odds.get("attackerLoss").getAsInt(), 50);
        assertEquals(2700, odds.get("defenderLoss").getAsInt(), 50);
        assertEquals("dos", odds.get("rules").getAsString());
    }

    @Test
    void readsTheGamesFilesAndSaysWhereNoRoadLeads(@TempDir Path folder) throws IOException {
        Project project = Project.withExamples(folder);
        project.run("build").succeeded();
        String out = project.run("odds", "generated/Sumter", "J. Johnston", "Lyon")
                .succeeded()
                .out();
        assertTrue(out.contains("No road leads from FrontRoyal to St Louis"), out);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1861.cws   | McDowel  | Polk | did you mean McDowell?
            1861.cws   | Napoleon | Polk | the Union side has McDowell, Patterson, McClellan and Lyon
            1861.cws   | Bragg    | Polk | are both on the Rebel side
            events.cws:HomeFront | Lyon     | Polk | is no scenario of Civil War Strategy
            """)
    void refusesAWrongCall(String file, String attacker, String defender, String message) {
        Run run = odds("examples/civil-war/" + file, attacker, defender);
        assertEquals(2, run.status());
        assertTrue(run.err().contains(message), run.err());
    }

    @Test
    void givesNoOddsForASourceWithErrors(@TempDir Path folder) throws IOException {
        Project project = Project.withExamples(folder);
        project.variant("Broken", "combat { range 0 }");
        Run run = project.run("odds", "Broken.cws", "Lyon", "Polk");
        assertEquals(1, run.status());
        assertEquals("", run.out());
    }
}

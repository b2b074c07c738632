package org.cws.dsl.tests.events;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.syntax.GrammarRules;
import org.cws.dsl.tests.support.GameData;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Run;
import org.cws.dsl.tests.support.Sources;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What sources of events generate, and where it goes. */
class EventLanguageTest {
    private static final String BASE = """
            events Base {
                banner "NEWS"
                chance 10% x weight
                event Loan "The Loan" { favors rebel  chance 30%  cash 100  text "A loan" }
                event Rest { favors rebel  points 5  enemy_points -5  text "Quiet"  text "Calm" }
                event Cheer { favors union  text "Cheers" }
            }
            """;

    @TempDir
    Path folder;

    private static Sources variant(String body) throws FileFailure {
        return Sources.compile(BASE + "events Mine extends Base {\n" + body + "\n}");
    }

    @Test
    void writesEveryKindOfLine() throws FileFailure {
        assertEquals("""
                [events]
                ; For a test
                banner = ""
                chance = 0.005 x (year - 1860) x (difficulty - -2) x weight x 2, plus 0.1, at most 0.9

                ; First
                [big news]
                when = before
                favors = 1
                for = 2
                if = roll at most 0.125, once, month below 3, realism at least 1
                effect = city neutral
                text = " {city} rises"
                text = ""quoted""
                outcome = Neutral
                instead = other if roll above 0.95, cities is 3
                then = other
                redraw = map

                [other]
                favors = 2
                listed = no
                text = Orl\u0082ans
                """.lines().toList(), Sources.compile("""
                        events All {
                            note "For a test"  banner ""
                            chance 0.5% x years since 1860 x balance above -2 x weight x 2
                            extra_chance 10%  highest_chance 90%  first_year 1861
                            event News "Big News" {
                                note "First"  announcement  favors union  for rebel
                                if month is before March and realism is on  once  chance 12.5%
                                riot  text " {city} rises"  text ""\"quoted""\"  outcome "Neutral"
                                instead Other if roll above 95% and cities are 3
                                then Other  redraw map
                            }
                            event Other { favors rebel  unlisted  text "Orl\u00E9ans" }
                        }""").lines("EVENTS.DAT"));
    }

    @ParameterizedTest
    @CsvSource({
        "points 7, points 7 -5",
        "remove points, points 0 -5",
        "enemy_points_shrink 25%, enemy points times 0.75",
        "cash 1.5, cash 1.5",
        "ships 2, ships 2",
        "ships_to_port 2, ships to port 2",
        "reinforce 10_050 men, reinforce 100.5",
        "armies_grow 10%, armies grow 1.1 0",
        "armies_gain 500 men, armies grow 1 5",
        "enemy_armies_shrink 8%, enemy armies times 0.92",
        "experience 2, experience 2",
        "riot, city neutral"
    })
    void aVariantsEffectTakesThePlaceOfAnother(String written, String stored) throws FileFailure {
        assertEquals(
                List.of("effect = cash 100", "effect = " + stored),
                variant("event Rest { " + written + " }").lines("EVENTS.DAT").stream()
                        .filter(line -> line.startsWith("effect"))
                        .toList());
    }

    @Test
    void variantsAddPlaceAndRemove() throws FileFailure {
        assertEquals(
                List.of("[events]", "[new]", "[the loan]", "text = A loan", "[rest]", "text = Still"),
                variant("""
                        remove event Cheer
                        event New before Loan { favors rebel  points 1 }
                        event Rest { text "Still" }""").lines("EVENTS.DAT").stream()
                        .filter(line -> line.matches("\\[.*|text.*"))
                        .toList());
    }

    @Test
    void everyKeywordNamesAnEvent() throws FileFailure {
        for (String word : GrammarRules.keywords()) {
            List<String> lines = variant("""
                    event %1$s "named" before Loan { favors rebel  chance 5%%  text "Named" }
                    event Cheer { instead %1$s if once  then %1$s  cash 1 }""".formatted(word)).lines("EVENTS.DAT");

            assertEquals(
                    List.of("instead = named if once", "then = named"),
                    lines.subList(lines.size() - 2, lines.size()),
                    word);
        }
    }

    @ParameterizedTest
    @CsvSource({"37, 3, ''", "38, 0, event-limit", "30, 4, event-limit", "17, 7, ''"})
    void holdsFortyEventsAndAHundredAndTwentyConditions(int added, int conditions, String code) throws FileFailure {
        String test =
                conditions == 0 ? "" : "if " + String.join(" and ", Collections.nCopies(conditions, "year is after 1"));
        String events = IntStream.range(0, added)
                .mapToObj(index -> "event E" + index + " before Loan { favors rebel  " + test + " }\n")
                .collect(Collectors.joining());

        assertEquals(code, String.join(" ", variant(events).codes()));
    }

    @Test
    void diffSpeaksAsTheSourceDoes() throws IOException {
        Project project = new Project(folder);
        project.write("base.cws", BASE);
        project.write("mine.cws", """
                use "base.cws"
                events Mine extends Base {
                    event Loan { remove chance  if roll is at most 30% and year is after 1862 }
                    event Rest { cash 5 }
                }""");

        assertEquals(
                List.of(
                        "the loan: if year is after 1862 added",
                        "rest: points 5 removed",
                        "rest: enemy_points -5 removed",
                        "rest: cash 5 added"),
                project.run("diff", "base.cws", "mine.cws").out().lines().toList());
    }

    @Test
    void installsIntoTheScenariosFolderAndIsUndone() throws IOException {
        Project project = new Project(folder);
        project.write("base.cws", BASE);
        project.write("game/scenarios/SCENARIOS.LST", "\"standard\", \"Standard\"\n");
        project.write("game/scenarios/EVENTS.DAT", "[events]\nbanner =\nchance = 0\n");
        Map<String, String> before = project.game("game");

        project.run("install", "base.cws", "--to", "game").succeeded();
        project.run("build", "base.cws").succeeded();

        assertEquals(before.keySet(), project.game("game").keySet());
        assertEquals(project.read("generated/Base/EVENTS.DAT"), project.read("game/scenarios/EVENTS.DAT"));
        project.run("restore", "game").succeeded();
        assertEquals(before, project.game("game"));
    }

    @Test
    void anOlderGameIsLeftAlone() throws Exception {
        Project project = new Project(folder);
        project.write("base.cws", BASE);
        GameData.in(project.path("game"), "");
        Map<String, String> before = project.snapshot("game");

        Run run = project.run("install", "base.cws", "--to", "game");

        assertEquals(2, run.status());
        assertTrue(run.err().contains("only Civil War Strategy 1.7 reads events"), run.err());
        assertEquals(before, project.snapshot("game"));
    }

    @Test
    void aGamesEventsCallTheSidesAsItsFirstScenarioDoes() throws Exception {
        Project project = new Project(folder);
        GameData.in(project.path("game/scenarios/mine"), "union \"USA\" { }  rebel \"CSA\" { }");
        Files.move(project.path("game/scenarios/mine/CWS.CFG"), project.path("game/CWS.CFG"));
        project.write("game/scenarios/SCENARIOS.LST", "\"mine\", \"Mine\"\r\n");
        String events = "[events]\nbanner =\nchance = 1\n[a]\nfavors = csa\nfor = USA\n";
        project.write("game/scenarios/EVENTS.DAT", events);
        project.write("EVENTS.DAT", events);

        project.run("import", "game", "-o", "all.cws").succeeded();

        assertTrue(project.read("all.cws").contains("event A \"a\" {\n        favors rebel\n        for union\n"));
        assertEquals(
                List.of("error[unknown-side]", "error[unknown-side]"),
                project.run("check", "EVENTS.DAT").codes());
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, ''", "UTF-8, \uFEFF", "UTF-16LE, \uFEFF", "UTF-16BE, \uFEFF", "IBM437, ''"})
    void aFileMeansTheSameHoweverItWasSaved(String charset, String mark) throws IOException {
        Project project = new Project(folder);
        Files.write(
                project.path("events.dat"),
                (mark + "[events]\r\nbanner = Orl\u00E9ans\r\nchance = .5\r\n\u001A").getBytes(charset));

        project.run("import", "events.dat", "-o", "a.cws").succeeded();

        assertEquals(
                "events A {\n    banner \"Orl\u00E9ans\"\n    chance 50%\n}\n",
                project.read("a.cws").replaceAll(" *//.*\n", ""));
    }
}

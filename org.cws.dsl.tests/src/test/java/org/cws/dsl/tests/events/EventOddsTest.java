package org.cws.dsl.tests.events;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.cws.dsl.games.civilwar.events.odds.EventOdds;
import org.cws.dsl.games.civilwar.events.odds.Reachability;
import org.cws.dsl.games.civilwar.model.EventTable;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Sources;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The chances that the preview shows, against sums worked out by hand. */
class EventOddsTest {
    private static final String SOURCE = """
            events Odds {
                banner ""
                chance 2% x years since 1860 x weight  extra_chance 2%  highest_chance 30%
                event Decree { announcement  chance 50%  if year is 1863 and month is May  text "a" }
                event Tax { favors rebel  points 1 }
                event First { favors rebel  once  text "b" }
                event Loan { favors rebel  chance 25%  text "c"  instead Gift if roll is above 60% }
                event Gift { favors rebel  unlisted  text "d"  then Cheer }
                event Siege { favors rebel  if cities are below 10  text "e" }
                event Rest { favors rebel  text "f" }
                event Cheer { favors union  text "g" }
            }
            """;

    /** In 1863 a turn has an event 2% x 3 x 3 + 2% = 20% of the time, and 7 in 10 of those favor the Rebels. */
    @ParameterizedTest
    @CsvSource({
        "Decree, 1863, 5, 0.5, 20",
        "Decree, 1863, 7, 0, 20",
        "Tax, 1863, 1, 0.14, 20",
        "Tax, 1863, 5, 0.07, 20",
        "Tax, 1865, 1, 0.21, 20",
        "First, 1863, 1, 0.14, 20",
        "Loan, 1863, 1, 0.021, 20",
        "Gift, 1863, 1, 0.014, 20",
        "Siege, 1863, 1, 0.105, 9",
        "Rest, 1863, 1, 0.105, 20",
        "Cheer, 1863, 1, 0.074, 20"
    })
    void countsAllThatStandsBeforeAnEvent(String name, int year, int month, double chance, int cities)
            throws FileFailure {
        EventTable table = Sources.compile(SOURCE).last(EventTable.class);
        EventOdds odds = EventOdds.of(
                table,
                table.getEvents().stream()
                        .filter(event -> event.getName().equals(name))
                        .findFirst()
                        .orElseThrow());

        assertEquals(chance, odds.in(year, month), 1e-12);
        assertEquals(cities, odds.cities());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            event A { favors union  text "a" }                                            | B: A is always taken first
            event A { favors union  once  text "a" }                                      |
            event A { favors union  ships 1  text "a" }                                   |
            event A { favors union  points 1 }                                            |
            event A { favors rebel  text "a" }                                            |
            event A { favors union  text "a"  then B }                                    |
            event A { favors union  if year is after 1862  text "a" }                     | B: A is always taken first
            event A { favors union  if year is after 1863  text "a" }                     |
            event A { favors union  text "a"  instead B if cities are at most 40 }        | A: B always takes its place
            event A { announcement  if year is 1863  text "a" }                           | B: the announcement A takes every turn in which it could
            event A { announcement  favors rebel  if cities are above 5  text "a" }       |
            event A { favors union  unlisted  text "a" }                                  | A: it is unlisted, and no 'instead' or 'then' names it
            first_year 1864  last_year 1865                                               | B: no turn meets all its conditions
            extra_chance -10%                                                             | B: its years have no chance of an event
            """)
    void findsWhatCanNeverHappen(String ahead, String expected) throws FileFailure {
        EventTable table = Sources.compile("events E { banner \"\"  chance 10%  " + ahead
                        + "  event B { favors union  if year is 1863 and cities are above 10  text \"b\" } }")
                .last(EventTable.class);

        assertEquals(
                Stream.ofNullable(expected).toList(),
                Reachability.obstacles(table).stream()
                        .map(obstacle -> obstacle.event().getName() + ": " + obstacle.reason())
                        .toList());
    }

    @Test
    void theReportShowsThem(@TempDir Path folder) throws IOException {
        Project project = new Project(folder);
        project.write(
                "odds.cws", SOURCE.replace("event Cheer", "event Late { favors rebel  text \"h\" }  event Cheer"));

        project.run("report", "odds.cws", "-o", "report").succeeded();

        String page = project.read("report/Odds.html").replace("&#10;", "\n");
        for (String shown : List.of(
                "Gift in 1863\nJanuary: 1.4%\nMarch: 1.4%\nMay: 0.7%",
                "Siege, with 9 cities", "Late: Rest is always taken first.")) {
            assertTrue(page.contains(shown), shown);
        }
    }
}

package org.cws.dsl.tests.events;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.games.civilwar.events.odds.EventOdds;
import org.cws.dsl.games.civilwar.events.odds.WholeGameOdds;
import org.cws.dsl.games.civilwar.model.Event;
import org.cws.dsl.games.civilwar.model.EventTable;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Sources;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The chance of an event in a whole war, against sums worked out by hand, and the events that others crowd out. */
class WholeGameOddsTest {
    /** Six turns, in each of which the Rebels' list is tried 35% of the time and the Union's 15%. */
    private static final String SOURCE = """
            events Odds {
                banner ""  chance 50%  first_year 1863  last_year 1863
                event Tax { favors rebel  chance 50%  points 1 }
                event First { favors rebel  once  text "a" }
                event Second { favors rebel  once  text "b" }
                event Loan { favors union  text "c"  instead Gift if roll is above 60% }
                event Gift { favors union  unlisted  text "d"  then Cheer }
                event Cheer { favors union  unlisted  text "e" }
            }
            """;

    @ParameterizedTest
    @CsvSource({
        "Tax, 0.685", // 1 - 0.825^6
        "First, 0.925", // 1 - 0.65^6
        "Second, 0.681", // less the 6 x 0.35 x 0.65^5 of a single try
        "Loan, 0.432", // 1 - 0.91^6
        "Gift, 0.310", // 1 - 0.94^6
        "Cheer, 0.310"
    })
    void countsTheWholeWar(String name, double chance) throws FileFailure {
        EventTable table = Sources.compile(SOURCE).last(EventTable.class);
        Event event = table.getEvents().stream()
                .filter(any -> any.getName().equals(name))
                .findFirst()
                .orElseThrow();
        assertEquals(chance, new WholeGameOdds(table).of(EventOdds.of(table, event)), 0.01);
    }

    @Test
    void theReportShowsItAndMarksTheAuthorsOwn(@TempDir Path folder) throws IOException {
        Project project = new Project(folder);
        project.write(
                "odds.cws", SOURCE + "events Mine extends Odds { event News { announcement  once  text \"f\" } }");
        project.run("report", "odds.cws", "-o", "report").succeeded();
        String page = project.read("report/Mine.html");
        assertTrue(page.contains("News at least once in 1863: 100%"));
        assertTrue(page.contains("News (yours)"));
        assertFalse(page.contains("Loan (yours)"));
        assertFalse(project.read("report/Odds.html").contains("(yours)"));
    }

    @ParameterizedTest
    @CsvSource({"chance 90%, 1", "chance 70%, 0", "once, 0"})
    void anEventThatOthersCrowdOutGetsAFinding(String ahead, int findings) throws FileFailure {
        Sources sources = Sources.compile("events E { banner \"\"  chance 13%  event A { favors union  " + ahead
                + "  text \"a\" }  event B { favors union  chance 25%  text \"b\" } }");
        assertEquals(
                List.of("event B has a chance of 25%, but comes in 0.1% of the turns")
                        .subList(0, findings),
                sources.diagnostics().stream().map(Diagnostic::message).toList());
    }
}

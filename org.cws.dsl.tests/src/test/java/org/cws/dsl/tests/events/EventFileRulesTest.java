package org.cws.dsl.tests.events;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each fault of docs/reference/formats/events.md by itself in an EVENTS.DAT, beside what comes nearest and is none. A / ends a line. */
class EventFileRulesTest {
    private static final String HEAD = "[events]/banner =/chance = .5/";

    @TempDir
    Path folder;

    private Run check(String name, String lines) throws IOException {
        Project project = new Project(folder);
        project.write(name, lines.replace("/", "\n"));
        return project.run("check", name);
    }

    private void assertFinds(String finding, String lines) throws IOException {
        assertEquals(
                Stream.ofNullable(finding).toList(), check("EVENTS.DAT", lines).codes());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [a/favors = 1                                                     | error[event-line]
            [a]/favors = 1/[EVENTS]                                           | error[repeated-name]
            [a]/favors = 1/[ A ]/favors = 1                                   | error[repeated-name]
            [a]/favors = 1/text = 1/text = 2/text = 3/text = 4                |
            [a]/favors = 1/text = 1/text = 2/text = 3/text = 4/text =         | error[event-limit]
            [a]/favors = 1/once                                               | error[event-line]
            [a]/favors = 1/chance = .5                                        | error[unknown-property]
            [a]/favors = 1/FAVORS = 1                                         | error[repeated-property]
            [a]/favors = 3                                                    | error[unknown-side]
            [a]/favors = REBEL/for = South                                    | error[unknown-side]
            [a]/favors = 1/when = after                                       | error[wrong-value]
            [a]/favors = 1/listed = 0                                         | error[wrong-value]
            [a]/favors = 1/redraw = all                                       | error[wrong-value]
            [a]/favors = 1/if = once,                                         |
            [a]/favors = 1/if = , once                                        | error[wrong-value]
            [a]/favors = 1/if = day is 1                                      | error[wrong-value]
            [a]/favors = 1/if = year at  most 1863                            | error[wrong-value]
            [a]/favors = 1/if = year is +1863                                 | error[wrong-value]
            [a]/favors = 1/effect = gold 1                                    | error[wrong-value]
            [a]/favors = 1/effect = cash 1 2                                  | error[wrong-value]
            [a]/favors = 1/effect = city neutral 1                            | error[wrong-value]
            [a]/favors = 1/instead = a                                        | error[wrong-value]
            [a]/text = x                                                      | error[no-side]
            [a]/when = before/effect = cash 1                                 | error[no-side]
            [a]/when = before/effect = cash 1/for = 1                         |
            [a]/favors = 1/instead = b if once                                | error[unknown-name]
            [a]/favors = 1/text = x/then = b                                  | error[unknown-name]
            [a]/favors = 1/text = x/then = b/[b]/favors = 2                   | error[silent-follow-up]
            [a]/when = before/if = cities above 5                             | error[no-side]
            [a]/when = before/instead = b if cities is 5/[b]/favors = 2       | error[no-side]
            [a]/when = before/instead = b if year is 1863/[b]/favors = 2/effect = cash 1                | error[no-side]
            [a]/when = before/if = once/text = x/then = b/[b]/favors = 2/effect = cash 1/text = y       | error[no-side]
            [a]/when = before/if = once/text = x/then = b/[b]/favors = 2/for = 2/effect = cash 1/text = y |
            [a]/when = before/instead = b if year is 1863/[b]/favors = 2/text = x/then = c/[c]/favors = 1/effect = cash 1/text = y | error[no-side]
            """)
    void refusesTheEventsThatTheGameRefuses(String lines, String finding) throws IOException {
        assertFinds(finding, HEAD + lines);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            banner =/[events]/banner =/chance = 1                             | error[event-line]
            [events]/chance = 1                                               | error[missing-property]
            [events]/banner =                                                 | error[missing-property]
            [a]/favors = 1                                                    | error[missing-property]
            [a]/favors = 1/[events]/chance = 1/banner =                       |
            [events]/banner =/chance =                                        | error[wrong-value]
            [events]/banner =/chance = .5 x month                             | error[wrong-value]
            [events]/banner =/chance = .5, minus .1                           | error[wrong-value]
            [events]/banner =/chance = .5,                                    | error[wrong-value]
            [events]/banner =/chance = 1 x 1 x 1 x 1 x 1 x 1                  |
            [events]/banner =/chance = 1 x 1 x 1 x 1 x 1 x 1 x 1              | error[event-limit]
            [events]/banner =/chance = 0 x weight/[a]/favors = 1              | warning[no-chance]
            [events]/banner =/chance = 0 x weight, plus .1/[a]/favors = 1     |
            """)
    void checksTheBannerAndTheChance(String lines, String finding) throws IOException {
        assertFinds(finding, lines);
    }

    @ParameterizedTest
    @CsvSource({"40, 3,", "41, 0, error[event-limit]", "11, 11, error[event-limit]"})
    void countsEventsAndConditions(int events, int conditions, String finding) throws IOException {
        assertFinds(
                finding,
                IntStream.range(0, events)
                        .mapToObj(number ->
                                "[" + number + "]/favors = 1/if = " + "year above 1861,".repeat(conditions) + "/")
                        .collect(Collectors.joining("", HEAD, "")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            effect = cash 2553                                                |
            effect = cash 2554                                                | error[event-overflow]
            effect = points 0 -17768                                          | error[event-overflow]
            effect = reinforce 250                                            |
            effect = reinforce 251                                            | warning[event-overflow]
            effect = reinforce 6304                                           | error[event-overflow]
            effect = armies grow 30 0                                         | error[event-overflow]
            effect = enemy armies times .51                                   |
            effect = enemy armies times 0                                     | error[ruinous-effect]
            effect = reinforce -5                                             | error[ruinous-effect]
            effect = ships -1                                                 | error[ruinous-effect]
            text = x/then = b/[b]/favors = 2/effect = reinforce 5/text = y    | error[unchecked-follow-up]
            text = x/then = b/[b]/favors = 2/effect = cash 5/text = y         |
            text = x/[b]/favors = 1                                           | warning[never-happens]
            text = x/effect = ships 1/[b]/favors = 1                          |
            when = before/text = x                                            | warning[endless-announcement]
            when = before/text = x/if = month is 1                            |
            listed = no                                                       | warning[never-happens]
            then = b/[b]/favors = 2/text = y                                  | warning[idle-line]
            text = x/outcome = y                                              | warning[idle-line]
            text = x/outcome = y/effect = city neutral                        |
            effect = experience 11                                            | warning[idle-line]
            if = month is 2                                                   | warning[even-month]
            if = roll is .5                                                   | warning[never-holds]
            text = 12345678901234567890123456789012345678901234567890123456789  |
            text = 123456789012345678901234567890123456789012345678901234567890 | warning[long-message]
            text = 123456789012345678901234567890123456789012345678901234567890123 | warning[long-message]
            text = 1234567890123456789012345678901234567890123456789012345678901234 | error[long-message]
            text = {side} wins                                                | warning[unfilled-placeholder]
            [the "b"]/favors = 2                                              | error[quote-in-event-name]
            """)
    void reportsWhatTheGameAcceptsButIsProbablyNotMeant(String lines, String finding) throws IOException {
        assertFinds(finding, HEAD + "[a]/favors = 1/" + lines);
    }

    @ParameterizedTest
    @ValueSource(strings = {"EVENTS - Copy.DAT", "events (2).dat"})
    void readsACopyThatIsNamed(String name) throws IOException {
        assertEquals(List.of("error[no-side]"), check(name, HEAD + "[a]").codes());
    }

    @Test
    void namesASpaceThatOnlyLooksLikeOne() throws IOException {
        Run run = check("EVENTS.DAT", HEAD + "[a]/favors = 1/effect = cash\u00A05");

        assertTrue(run.err().contains("help: this line has a no-break space"), run.err());
    }
}

package org.cws.dsl.tests.events;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.tests.support.Sources;
import org.cws.dsl.text.TextEdit;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is written in signs, or as in the game's file, gets one error, whose fix says the same in this language. */
class EventSlipsTest {
    private static void assertMends(String frame, String slip, String meant) throws FileFailure {
        String source = frame.formatted(slip);
        List<Diagnostic> found = Sources.compile(source).diagnostics();

        assertEquals(1, found.size(), found::toString);
        String mended =
                TextEdit.apply(source, found.get(0).details().fixes().get(0).edits());
        assertEquals(frame.formatted(meant), mended);
        assertEquals(List.of(), Sources.compile(mended).codes());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            if year > 1862                         | if year is after 1862
            if Year<=1863                          | if year is at most 1863
            if month = 5 && cities >= 12           | if month is May and cities are at least 12
            if year is 1863 and cities < 9         | if year is 1863 and cities are below 9
            if cities is more than 5               | if cities are above 5
            if year is between 1862 and 1864       | if year is at least 1862 and year is at most 1864
            if date is May 1863                    | if month is May and year is 1863
            if roll at most .2, once, realism is 0 | if roll is at most 20% and once and realism is 0
            instead B if year is 1864, month > 5   | instead B if year is 1864 and month is after May
            """)
    void inAnEvent(String slip, String meant) throws FileFailure {
        assertMends(
                "events E { banner \"\"  chance 5%%  event A { favors union  %s  cash 1 }  event B { favors rebel } }",
                slip, meant);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            5% * weight                                  | 5% x weight
            5% x (difficulty - 2)                        | 5% x balance above 2
            5% x weight, plus 1%                         | 5% x weight  extra_chance 1%
            .005 x (year - 1860) x weight, at most .9    | 0.5% x years since 1860 x weight  highest_chance 90%
            """)
    void inTheChance(String slip, String meant) throws FileFailure {
        assertMends("events E {\n banner \"\"\n chance %s\n}", slip, meant);
    }
}

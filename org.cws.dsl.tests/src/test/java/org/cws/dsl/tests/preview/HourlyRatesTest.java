package org.cws.dsl.tests.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.cws.dsl.io.Failure;
import org.cws.dsl.tools.listing.ValueTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The page that compares two parameter tables, as a club reads it. */
class HourlyRatesTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        retime to 10 min;                                  clear, line: 16 > 18 hexes in an hour, by rounding
        retime to 10 min;                                  clear, column: 24 hexes in an hour
        retime to 5 min;                                   clear, line: 16 > 12 hexes in an hour, by rounding
        turns { day 10 min }  scale allowance by 2/3;      clear, line: 16 > 12 hexes in an hour, by rounding
        terrain { columns line  clear: 4 };                clear, line: 16 > 12 hexes in an hour
        terrain { columns line  clear: no };               clear, line: 16 > \u2013 hexes in an hour
        retime to 10 min;                                  turning, line: 2.5 minutes
        retime to 10 min;                                  Recovery by day: 47.8% > 46.9% in an hour, by rounding
        turns { day 5 min };                               Recovery by day: 47.8% > 85.8% in an hour
        retime to 10 min;                                  French ammunition loss: 15.7% > 15.6% in an hour, by rounding
        """)
    void setsEachRateBesideTheOld(String body, String tip) throws Failure {
        Shown page = Compared.withBorodino(body).pictures();
        assertEquals(
                tip.replace('>', '\u2192'),
                page.mark(tip.substring(0, tip.indexOf(':') + 1)).tip());
        page.assertLegible();
    }

    @Test
    void isHeadedByTheTitleAndLeavesOutOurOwnMatters() throws Failure {
        Compared page = Compared.withBorodino("title \"Club night\"  turns { day 25 min }  unknown { first 7 }");
        List<String> tables =
                page.report().listing().tables().stream().map(ValueTable::title).toList();
        assertEquals(
                List.of("Club night", "Test against Borodino."),
                List.of(page.report().page().title(), page.report().page().description()));
        assertEquals(List.of(), page.report().page().problems());
        assertFalse(tables.contains("Layout"), tables::toString);
        assertTrue(tables.contains("Unknown"), tables::toString);
    }
}

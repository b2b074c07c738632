package org.cws.dsl.tests.pdt;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import org.cws.dsl.games.Formats;
import org.cws.dsl.printing.SourceFormatter;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Run;
import org.cws.dsl.text.SourceText;
import org.junit.jupiter.api.Test;

/** The formatter on tables. */
class TableLayoutTest {
    private static final String TIDY = """
        abstract pdt Odd {
            terrain {
                columns  line cavalry height
                clear:      3      no    0 m // flat
                // Thick woods.
                @allow(cost-above-allowance)
                forest:   100       6   15 m

                columns  fire
                marsh:     -1
            }
            hexsides { columns cavalry  fort: no }

            weapon A "12 pdrs" { 12 6 5 }
            // Small arms.
            weapon M flags 1   {  6 2 } // short
            weapon R "Rifles"  { 1: 8  6: 4 }
            weapon S "Long name"

            weapon L { 4 1 }
            weapon H {
                8 6 5
            }
            fire table {
                  2:  0  0 -1
                108:  1  2  3
            }
            melee table {
                12/0  9/0  4/2
                 3/4 1/10 0/11
            }
            scale clear, field by 150%
        }

        abstract pdt WithOdds {
            melee table {
                odds 1:3   12/0  9/0
                odds 10:1   3/4 0/11
            }
        }

        supply Corps {
            division "1st"   17 battalions
            division Reserve  8 battalions before "1st"
            wagons 2
        }
        """;

    private static String format(String text) {
        return SourceFormatter.format(Formats.PARSER.parse(new SourceText(Path.of("test.cws"), text)))
                .orElseThrow();
    }

    @Test
    void putsHeadersOverTheirColumns() {
        assertEquals(TIDY, format(TIDY.replaceAll("(?m)^ +", "").replaceAll(" +", " ")));
    }

    @Test
    void changesNothingTheSecondTime() {
        assertEquals(TIDY, format(TIDY));
    }

    @Test
    void findsTheExamplesFormatted() {
        Run.in(Checkout.EXAMPLES, "format", "--check", "battleground").succeeded();
    }
}

package org.cws.dsl.tests.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.cws.dsl.io.FileFailure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which entry of the manual explains what is at the caret. */
class ManualEntryTest {
    private static String entry(Editor editor) {
        return editor.service().manualEntry(editor.file(), editor.caret());
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            map { city Memphis { inc|ome 5 } }                    => reference/scenario.html#map-city.income
            map { city Memphis { income 5| } }                    => reference/scenario.html#map-city.income
            map { ci|ty Memphis { income 5 } }                    => reference/scenario.html#map-city
            beg|ins May 1861                                      => reference/scenario.html#scenario.begins
            rebel { ca|sh 100 }                                   => reference/scenario.html#rebel.cash
            rebel { fleet { | } }                                 => reference/scenario.html#union-fleet
            union { capital Nowh|ere }                            => reference/diagnostics.html#unknown-name
            map { @allow(one-w|ay-link) city Memphis { fort 1 } } => reference/diagnostics.html#one-way-link
            map { @al|low(one-way-link) city Memphis { fort 1 } } => reference/language.html#allowing-what-you-mean
            repl|ace victory { }                                  => reference/language.html#variants
            """)
    void inAScenario(String body, String expected) throws FileFailure {
        assertEquals(expected, entry(Editor.inVariant(body)));
    }

    @Test
    void whatEveryFormatHasIsOnTheLanguagesPage() throws FileFailure {
        String source = "use \"1861.cws\"\n\n\nscenario V extends Sumter {}\n";
        assertEquals("reference/language.html#several-files", entry(Editor.on(source.replace("use", "u|se"))));
        assertEquals("reference/language.html#variants", entry(Editor.on(source.replace("extends", "ext|ends"))));
        assertEquals("reference/language.html", entry(Editor.on(source.replace("\n\n\n", "\n|\n\n"))));
    }

    @Test
    void aSupplyDefinitionHasItsOwnPage() throws FileFailure {
        assertEquals(
                "reference/supply.html#division",
                entry(Editor.changing("../battleground/supply.cws", "    division", "    divi|sion")));
    }
}

package org.cws.dsl.tests.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.tests.support.Sources;
import org.cws.dsl.text.TextEdit;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A newcomer's slip gets one message, and its fix gives what was meant. */
class SlipsTest {
    private static final String SCENARIO = "use \"civil-war/1861.cws\"\nscenario V extends Sumter {\n%s\n}";
    private static final String TERRAIN =
            "use \"flashpoint/central-europe.cws\"\nterrain V extends CentralEurope {\n%s\n}";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            union { army Lyon { %s  supply 5 } }                | 40.000 men      | 40_000 men
            union { army Lyon { %s  supply 5 } }                | 40 000 men      | 40_000 men
            union { army Lyon { supply 5  %s } }                | 94,000 men      | 94_000 men
            union { army Lyon { %s supply 5 } }                 | 40k             | 40_000 men
            union { army Lyon { %s } }                          | 12.5k men       | 12_500 men
            union { army Lyon { %s } }                          | 355             | 35_500 men
            union { casualties %s }                             | 94,000          | 94_000 men
            union { casualties %s }                             | 1.094.000 men   | 1_094_000 men
            union { railroad %s  cash 300 }                     | 40 000 men      | 40_000 men
            union { cash %s }                                   | 1.500           | 1_500
            union { cash %s }                                   | 1'500           | 1_500
            combat { attacker %s }                              | 0.12            | 12%
            combat { attacker %s }                              | 0,12            | 12%
            options { delay %s }                                | 1,5 s           | 1.5 s
            union { cash%s300 }                                 | `: `            | ` `
            union { cash%s300 }                                 | ` = `           | ` `
            union { army Grant %s Paducah { 4_000 men  supply 5 } } | in          | at
            union { army Grant at %s { 4_000 men  supply 5 } }  | St Louis        | StLouis
            union { army Lyon at %s }                           | St. Louis       | StLouis
            union { army Grant at %s { 4_000 men  supply 5 } }  | "Paducah"       | Paducah
            rebel { capital %s  cash 90 }                       | New Orleans     | NewOrleans
            begins %s                                           | July 1, 1863    | July 1863
            begins %s                                           | 1st July 1863   | July 1863
            victory { deadline %s }                             | April 9, 1865   | April 1865
            hex Woods { color %s }                              | 44, 57, 23      | rgb(44, 57, 23)
            hex Woods { color %s  cover 5 }                     | (44,57,23)      | rgb(44, 57, 23)
            hex Woods { color %s }                              | 2C3917          | #2C3917
            hex Marsh { color %s }                              | AC3917          | #AC3917
            hex Marsh { color %s }                              | "#443917"       | #443917
            hex Marsh { description %s  cover 5 }               | Wet, with no cover at all | "Wet, with no cover at all"
            hex Marsh { description %s }                        | Wetland         | "Wetland"
            hex Marsh { description %s }                        | 'Wet land'      | "Wet land"
            """)
    void getsOneMessageAndTheRightFix(String body, String slip, String meant) throws Exception {
        String frame = (body.startsWith("hex") ? TERRAIN : SCENARIO).replace("%s", body);
        String flawed = frame.replace("%s", slip);
        List<Diagnostic> found = Sources.compile(flawed).diagnostics();
        assertEquals(
                1,
                found.size(),
                () -> found.stream().map(Diagnostic::message).toList().toString());
        String mended =
                TextEdit.apply(flawed, found.get(0).details().fixes().get(0).edits());
        assertEquals(frame.replace("%s", meant), mended);
        assertTrue(Sources.compile(mended).last().valid());
    }

    @ParameterizedTest
    @ValueSource(strings = {"map { road Memphis Mobile }", "map { city Memphis { road Mobile } }"})
    void aRoadIsSentToItsCity(String body) throws Exception {
        List<Diagnostic> found = Sources.variant(body).diagnostics();
        assertEquals(1, found.size());
        assertTrue(found.get(0).details().help().contains("add link Mobile"));
        assertEquals(
                List.of(),
                Sources.variant("map { city Memphis { add link Mobile } }").codes());
    }
}

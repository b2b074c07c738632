package org.cws.dsl.tests.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.cws.dsl.tests.support.Sources;
import org.cws.dsl.text.TextEdit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A change that would never reach the game is reported: one that is discarded, removed, or made to a misspelt name. */
class LostChangesTest {
    private static final String BASES = """
            use "civil-war/1861.cws"
            use "civil-war/map.cws"
            use "battleground/15-minutes.cws"
            tuning Cheap { cost_recruit 50 }
            tuning Dear { cost_ship 200 }
            abstract scenario Forts { tuning { cost_fort 350 } }
            abstract scenario Recruits { tuning Cheap }
            """;

    private static List<String> codes(String declarations) throws Exception {
        return Sources.compile(BASES + declarations).codes();
    }

    @Test
    void aKnobThatALaterTuningDiscardsIsKeptByTheFix() throws Exception {
        String source = BASES + "scenario V extends Sumter, Forts, Recruits {}";
        Sources compiled = Sources.compile(source);
        assertEquals(List.of("discarded-changes"), compiled.codes());
        Sources mended = Sources.compile(TextEdit.apply(
                source, compiled.diagnostics().get(0).details().fixes().get(0).edits()));
        assertTrue(mended.lines("TUNING.DAT").containsAll(List.of("cost_fort = 350", "cost_recruit = 50")));
    }

    @Test
    void aLossStopsTheBuildUntilItIsAllowed() throws Exception {
        String variant = "scenario V extends Sumter, Forts, Recruits {}";
        assertTrue(Sources.compile(BASES + variant).diagnostics().get(0).isError());
        assertEquals(
                Sources.compile(BASES + "scenario V extends Sumter, Recruits {}")
                        .lines("TUNING.DAT"),
                Sources.compile(BASES + "@allow(discarded-changes) " + variant).lines("TUNING.DAT"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "scenario V extends Sumter, Forts { tuning Cheap }",
                "abstract scenario Both extends Forts, Recruits {} scenario V extends Sumter, Both {}",
                "abstract scenario A { tuning Dear { cost_fort 350 } } scenario V extends Sumter, A, Recruits {}",
                "abstract scenario A { map DividedStates { city Atlanta { fort 2 } } } scenario V extends A, Sumter {}",
                "scenario V extends Sumter { tuning { cost_fort 300 } remove tuning }",
                "scenario V extends Sumter { union { army Lyon { supply 1 } remove army Lyon } }",
                "scenario V extends Sumter { union { army Lyon, McDowell { supply 5 } remove army Lyon } }",
                "scenario V extends Sumter { options { delay 2 s  remove delay } }",
                "pdt V extends Borodino { weapon Q { 2 1 } remove weapon Q }"
            })
    void reportsWhatIsDiscarded(String declarations) throws Exception {
        assertEquals(List.of("discarded-changes"), codes(declarations));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "abstract scenario A { tuning { cost_recruit 70 } } scenario V extends Sumter, A, Recruits {}",
                "abstract scenario A { tuning Dear } scenario V extends Sumter, A, Recruits {}",
                "scenario V extends Sumter, Forts { remove tuning  tuning { cost_ship 150 } }"
            })
    void overridingIsNoLoss(String declarations) throws Exception {
        assertEquals(List.of(), codes(declarations));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Woods   | hex Wood               | true
            Wood    | hex Woods              | true
            Marsh   | hex Marshes            | true
            City    | hex Cities             | true
            Forest  | hex Forrest            | true
            Field   | hex Feild              | true
            Meadow  | hex Meedow             | true
            Marsh   | hex March              | false
            Forest1 | hex Forest2            | false
            BridgeA | hex BridgeB            | false
            Woods   | hex Wood after Woods   | false
            Woods   | hex Woods {} hex Wood  | false
            """)
    void aCompleteElementWithANearNameIsReported(String inherited, String added, boolean near) throws Exception {
        String source = "terrain Base { hex " + inherited + " { color #102030 } } terrain V extends Base { " + added
                + " { color #A0B0C0 } }";
        Sources compiled = Sources.compile(source);
        assertEquals(2, compiled.definitions().size());
        assertEquals(near, compiled.codes().contains("near-name"));
    }
}

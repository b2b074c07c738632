package org.cws.dsl.tests.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.cws.dsl.games.civilwar.scenario.schema.Knob;
import org.cws.dsl.games.civilwar.scenario.schema.Knobs;
import org.cws.dsl.io.FileFailure;
import org.junit.jupiter.api.Test;

/** The editor knows every knob, and treats a named tuning as it does a map. */
class TuningEditingTest {
    @Test
    void everyKnobIsProposedWithItsDefaultAndUnit() throws FileFailure {
        Editor editor = Editor.inVariant("tuning { | }");
        assertTrue(
                editor.labels().containsAll(Knobs.ALL.stream().map(Knob::name).toList()));
        assertEquals(
                Editor.VARIANT.formatted("tuning { max_army_size 125_000 men }"),
                editor.accept("max_army_size").text());
        assertEquals(List.of(), editor.codes());
    }

    @Test
    void theTuningsThatCanBeNamedAreProposed() throws FileFailure {
        assertEquals(
                List.of("Earthworks"),
                Editor.on("use \"sieges.cws\" scenario V extends Sieges { tuning Ea| }")
                        .labels());
    }

    @Test
    void aKnobShowsItsRangeItsDefaultAndWhatTheFileHolds() throws FileFailure {
        assertEquals("""
                detach_share 12.5%
                Takes: a percentage
                Range: allowed: 1% to 99%
                Default: 30%
                In the file: 0.125""", Editor.inVariant("tuning { detach_sh|are 12.5% }").hover());
    }

    @Test
    void aBlockShowsOnlyTheKnobsThatAreStated() throws FileFailure {
        assertEquals(
                "tuning\ncost_ship: 1\ncost_fort: 5 (from tuning T, test.cws:1)",
                Editor.on(
                                "use \"1861.cws\" tuning T { cost_fort 5 } scenario V extends Sumter { tun|ing T { cost_ship 1 } }")
                        .hover());
    }

    @Test
    void renamingATuningReachesTheScenariosThatNameIt() throws Exception {
        String text = "use \"1861.cws\" tuning %s { } tuning B extends %s { } scenario V extends Sumter { tuning %s }";
        assertEquals(
                text.formatted("knob", "knob", "knob"),
                NamesTest.renamed(Editor.on(text.formatted("Old", "Old", "Ol|d")), "knob")
                        .text());
    }
}

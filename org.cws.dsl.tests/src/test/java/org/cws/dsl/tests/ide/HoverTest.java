package org.cws.dsl.tests.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Collectors;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.io.FileFailure;
import org.junit.jupiter.api.Test;

class HoverTest {
    @Test
    void anElementShowsWhatHoldsAndWhereItComesFrom() throws FileFailure {
        assertEquals("""
                city Atlanta
                at: 265, 290 (from map DividedStates, map.cws:9)
                owner: rebel (from map DividedStates, map.cws:10)
                income: 3
                fort: 0 (default)
                links: Chattanooga, Columbia, Montgomery, Savannah (from map DividedStates, map.cws:11)
                Written at: map.cws:9
                In the file: city 1""", Editor.inVariant("map { city Atl|anta { income 3 } }").hover());
    }

    @Test
    void aCityShowsTheRoadsThatAreWrittenAtTheirOtherEnd() {
        Editor editor = new Editor().open("test.cws", """
                map M {
                    city Ash { links Birch }
                    city Bi|rch { links Cedar }
                    city Cedar { links Birch }
                    city Elm { links Birch }
                    city Fir { links oneway Birch }
                }""");
        assertEquals("Cedar", fact(editor, "links"));
        assertEquals("Ash, Elm", fact(editor, "Roads written at their other end"));
        assertEquals("Fir", fact(editor, "One-way roads from"));
    }

    @Test
    void aValueShowsItsRangeWhatTheFileHoldsAndWhatItOverrides() throws FileFailure {
        assertEquals(
                """
                strength 40_000 men
                Takes: a number of men in steps of 100
                Range: allowed: 100 men to 3_276_700 men; usual: 100 men to 125_000 men
                In the file: 400 hundreds
                Overrides: 22_000 men (from scenario Sumter, 1861.cws:29)""",
                Editor.inVariant("rebel { army Beauregard { 40_0|00 men } }").hover());
    }

    @Test
    void saysWhatTheFilesHoldForEachKind() throws FileFailure {
        assertEquals("commander number 21", fact(Editor.inVariant("rebel { army Beau|regard }"), "In the file"));
        assertEquals(
                "city 25, in scenario Sumter",
                fact(Editor.changing("map.cws", "city Montgomery", "city Mont|gomery"), "In the file"));
        assertEquals(
                "80 strength points",
                fact(Editor.on(Editor.TABLE.formatted("stacking { inf|antry 2_000 men }")), "In the file"));
        assertEquals(
                "rgb(14..18, 30..34, 46..50)",
                fact(Editor.on(Editor.TERRAIN.formatted("hex X { color #10|2030 }")), "In the file"));
        assertEquals(
                "row 22, hex 'Heavy Woods'", fact(Editor.on(Editor.TERRAIN.formatted("hex Wo|ods")), "In the file"));
    }

    @Test
    void aCellShowsItsColumnAndItsValueAfterScaling() throws FileFailure {
        Editor editor =
                Editor.on(Editor.TABLE.formatted("terrain { columns cavalry  marsh: |3 }\nscale marsh by 200%"));
        assertEquals("cavalry 3", editor.hover().lines().findFirst().orElseThrow());
        assertEquals("6", fact(editor, "Value in use"));
        assertEquals("8 (from pdt FifteenMinuteTurns, 15-minutes.cws:48)", fact(editor, "Overrides"));
    }

    @Test
    void aNameShowsTheDocCommentOfItsDeclarationAndThenTheHelp() throws FileFailure {
        Editor editor = Editor.on("/** The\n * west. */\nmap West {}\nmap More extends We|st {}");
        assertEquals(
                List.of("The west.", MapSchema.MAP.help()),
                editor.service()
                        .hover(editor.file(), editor.caret())
                        .orElseThrow()
                        .paragraphs());
    }

    @Test
    void anAllowedCodeIsExplainedAndACommentIsNot() throws FileFailure {
        assertEquals(
                "warning[one-way-link]",
                Editor.on("@allow(one-w|ay-link) map M {}").hover());
        assertEquals("", Editor.on("map M { /* ci|ty */ }").hover());
    }

    private static String fact(Editor editor, String label) {
        return editor.hover()
                .lines()
                .filter(line -> line.startsWith(label + ": "))
                .map(line -> line.substring(label.length() + 2))
                .collect(Collectors.joining());
    }
}

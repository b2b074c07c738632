package org.cws.dsl.tests.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.formats.Formats;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.tools.draw.Handle;
import org.cws.dsl.tools.draw.Point;
import org.cws.dsl.tools.preview.LivePreview;
import org.junit.jupiter.api.Test;

class DragTest {
    /** Where Atlanta, at 265, 290, is dropped to stand at 275, 300. */
    private static TextEdit drag(Shown shown) {
        Handle atlanta = shown.mark("Atlanta (").handle().orElseThrow();
        double scale = atlanta.at()
                        .distance(
                                shown.mark("Columbia (").handle().orElseThrow().at())
                / Math.hypot(85, 10);
        return atlanta.dropAt(atlanta.at().plus(10 * scale, 10 * scale)).edit();
    }

    private static void assertDragged(String before, String after) {
        String use = Shown.SUMTER + "use \"civil-war/map.cws\"\n";
        TextEdit edit = drag(Shown.of(use + before));
        assertEquals(Shown.FILE, edit.span().path());
        assertEquals(use + after, TextEdit.apply(use + before, List.of(edit)));
        Shown moved = Shown.of(use + after);
        assertEquals(List.of(), moved.page().problems());
        assertTrue(moved.mark("Atlanta (").tip().contains(" at 275, 300\n"));
    }

    @Test
    void aScenarioMovesTheCityInItsMapAndSaysSo() {
        Shown sumter = new Shown(new LivePreview(new Workspace(Formats.LANGUAGE))
                .at(Checkout.EXAMPLES.resolve("civil-war/1861.cws"), 0)
                .page()
                .orElseThrow());
        TextEdit edit = drag(sumter);
        assertEquals(
                List.of("map.cws", "265, 290", "275, 300"),
                List.of(edit.span().path().getFileName().toString(), edit.span().text(), edit.replacement()));
        assertEquals(
                "Drag to move it in map DividedStates, for every scenario that uses that map.",
                sumter.mark("Atlanta (").handle().orElseThrow().effect());
    }

    @Test
    void aVariantGetsAMapBlock() {
        assertDragged(
                "scenario V extends Sumter {\n    begins July 1861 // late\n}",
                "scenario V extends Sumter {\n    begins July 1861 // late\n    map {\n        city Atlanta at 275, 300\n    }\n}");
        assertDragged(
                "scenario V extends Sumter {}",
                "scenario V extends Sumter {\n    map {\n        city Atlanta at 275, 300\n    }\n}");
    }

    @Test
    void aVariantsMapGetsTheCity() {
        assertDragged(
                "scenario V extends Sumter {\n    map {\n        city Mobile { fort 2 }\n    }\n}",
                "scenario V extends Sumter {\n    map {\n        city Mobile { fort 2 }\n        city Atlanta at 275, 300\n    }\n}");
        assertDragged(
                "scenario V extends Sumter {\n    map DividedStates\n}",
                "scenario V extends Sumter {\n    map DividedStates {\n        city Atlanta at 275, 300\n    }\n}");
        assertDragged(
                "map M extends DividedStates {\n}", "map M extends DividedStates {\n    city Atlanta at 275, 300\n}");
    }

    @Test
    void aRestatedCityGetsAPosition() {
        assertDragged(
                "scenario V extends Sumter { map { city Atlanta \"Atlanta\" { fort 1 } } }",
                "scenario V extends Sumter { map { city Atlanta \"Atlanta\" at 275, 300 { fort 1 } } }");
    }

    @Test
    void aVariantsOwnPositionIsRewrittenAroundItsComment() {
        assertDragged(
                "scenario V extends Sumter { map { city Atlanta at 265, /* y */ 290 } }",
                "scenario V extends Sumter { map { city Atlanta at 275, /* y */ 300 } }");
    }

    @Test
    void addedLinesEndAsTheFilesDo() {
        Shown shown = Shown.of("use \"civil-war/1861.cws\"\r\nscenario V extends Sumter {\r\n}");
        assertEquals(
                "\r\n    map {\r\n        city Atlanta at 275, 300\r\n    }",
                drag(shown).replacement());
    }

    @Test
    void aCityCannotBeDroppedOffTheMap() {
        Handle atlanta = Shown.variant("").mark("Atlanta (").handle().orElseThrow();
        assertTrue(atlanta.dropAt(new Point(-500, -500)).edit().replacement().contains("at 21, 19\n"));
        assertTrue(atlanta.dropAt(new Point(5000, 5000)).edit().replacement().contains("at 527, 440\n"));
    }
}

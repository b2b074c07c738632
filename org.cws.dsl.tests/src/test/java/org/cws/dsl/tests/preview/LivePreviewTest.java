package org.cws.dsl.tests.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.text.Span;
import org.cws.dsl.tools.preview.LivePreview;
import org.cws.dsl.tools.preview.LivePreview.State;
import org.cws.dsl.tools.preview.Page;
import org.junit.jupiter.api.Test;

class LivePreviewTest {
    private static final String TWO = Shown.SUMTER + """
            scenario First extends Sumter { begins July 1861 }

            /** The second. */
            scenario Second extends Sumter { union { cash 1 } }
            """;
    private static final Path MAP = Checkout.EXAMPLES.resolve("civil-war/map.cws");

    private final Workspace workspace = new Workspace(Formats.LANGUAGE);
    private final LivePreview preview = new LivePreview(workspace);

    private State type(String text, String cursorBefore) {
        workspace.edit(Shown.FILE, text);
        return preview.at(Shown.FILE, text.indexOf(cursorBefore));
    }

    private static String name(State state) {
        return state.page().orElseThrow().name();
    }

    @Test
    void followsTheCursor() {
        assertEquals("First", name(type(TWO, "use")));
        assertEquals("Second", name(type(TWO, "The second")));
        assertEquals("The second.", type(TWO, "cash").page().orElseThrow().description());
        assertEquals("First", name(type(TWO, "\n\n/**")));
    }

    @Test
    void drawsNothingAnewWhileTheCursorStaysInADefinition() {
        assertSame(
                type(TWO, "July").page().orElseThrow(),
                type(TWO, "begins").page().orElseThrow());
    }

    @Test
    void keepsTheLastGoodPictureWhileTheTextIsBroken() {
        Page good = type(TWO, "cash").page().orElseThrow();
        for (String broken : List.of(
                TWO.replace("cash 1", "cash"),
                TWO.replace("cash 1 } }", "cash 1"),
                TWO.replace("scenario Second", "scenari Second"),
                TWO.replace("Second extends Sumter", "Second extends Sum"))) {
            State state = type(broken, "cash");
            assertSame(good, state.page().orElseThrow(), broken);
            assertFalse(state.current());
        }
        State mended = type(TWO.replace("cash 1", "cash 8"), "cash");
        assertTrue(mended.current());
        assertEquals(
                "Opening cash, Union: 200–250",
                new Shown(mended.page().orElseThrow())
                        .mark("Opening cash, Union")
                        .tip());
    }

    @Test
    void aTextThatIsBrokenFromTheStartIsDrawnButNotForEditing() {
        State state = type(TWO.replace("cash 1 } }", "cash 1"), "cash");
        assertEquals("Second", name(state));
        assertFalse(state.current());
    }

    @Test
    void aValueThatBreaksARuleIsDrawnWithACaution() {
        type(TWO, "cash");
        State state = type(TWO.replace("union { cash 1 }", "map { city Atlanta at 1, 1 }"), "city");
        assertTrue(state.current());
        assertEquals("This scenario has errors, so its figures may be wrong.", state.notice());
    }

    @Test
    void anArmyWhoseSizeCannotBeReadShowsNone() {
        State state = type(TWO.replace("cash 1", "army Lyon { 7_050 men }"), "7_050");
        String tip = new Shown(state.page().orElseThrow()).mark("Lyon: ").tip();
        assertTrue(tip.startsWith("Lyon: ?"), tip);
    }

    @Test
    void aMapIsSeenInTheScenarioThatWasShownOrElseAlone() {
        assertEquals("DividedStates", name(preview.at(MAP, 0)));
        type(TWO, "cash");
        assertEquals("Second", name(preview.at(MAP, 0)));
    }

    @Test
    void anAbstractDeclarationIsSeenInADefinitionBesideIt() {
        String text = Shown.SUMTER + "abstract scenario Rich { union { cash 900 } }\n";
        assertEquals(Optional.empty(), type(text, "cash").page());
        assertEquals("Both", name(type(text + "scenario Both extends Sumter, Rich {}", "cash")));
    }

    @Test
    void aClickOnAnOldPictureFindsItsText() throws FileFailure {
        Span cash = new Shown(type(TWO, "cash").page().orElseThrow())
                .mark("Opening cash, Union")
                .source()
                .orElseThrow();
        type(TWO.replace("July 1861", "{ {"), "cash");
        assertEquals(cash.text(), LivePreview.relocate(cash, workspace).text());
    }

    @Test
    void aMissingFileIsSaid() {
        State state = preview.at(Checkout.EXAMPLES.resolve("absent.cws"), 0);
        assertEquals(Optional.empty(), state.page());
        assertTrue(state.notice().contains("absent.cws"), state.notice());
    }
}

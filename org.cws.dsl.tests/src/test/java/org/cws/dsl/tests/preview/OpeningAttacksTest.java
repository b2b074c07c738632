package org.cws.dsl.tests.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Handle;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;
import org.junit.jupiter.api.Test;

/** The odds in the panel of opening attacks and on the map, and the threats to the capitals. */
class OpeningAttacksTest {
    private static final String PANEL = "Opening attacks";
    private static final String BULL_RUN =
            "McDowell attacks Beauregard in Manassas and wins 1% of the time. The game shows 23%.";

    private static String text(String body) {
        Shown shown = Shown.variant(body);
        shown.assertLegible();
        return String.join(" ", shown.words(PANEL));
    }

    private static void assertHolds(String part, String whole) {
        assertTrue(whole.contains(part), whole);
    }

    @Test
    void eachSidesAttacksAreListed() {
        String text = text("");
        assertHolds(
                "Union attacks McDowell 1% on Beauregard in Manassas Patterson 1% on Beauregard in Manassas Patterson 7%",
                text);
        assertHolds("Rebel attacks Beauregard 1% on McDowell in Washington Beauregard 8% on Patterson", text);
    }

    @Test
    void pointingAtAnArmyShowsItsBattlesAndWhatWouldTipThem() {
        String tip = Shown.variant("").mark("McDowell: 35,000 men").tip();
        assertHolds(BULL_RUN, tip);
        assertHolds(
                "With 50,100 more men, McDowell would win 76% of the time.\nWith one fort level less, McDowell would win 8%",
                tip);
        assertHolds("Beauregard attacks McDowell in Washington", tip);
    }

    @Test
    void anArmyDraggedOverAnEnemyShowsTheOddsAndStays() {
        Designer designer = Designer.of("");
        Handle handle = designer.shown().mark("McDowell: 35,000 men").handle().orElseThrow();
        Picture map = designer.shown().page().panels().get(0).picture();
        for (Point enemy : List.of(designer.city("Manassas"), designer.tag("Beauregard"))) {
            Handle.Drop drop = handle.dropAt(enemy, enemy);
            assertEquals(Optional.empty(), drop.change());
            List<Shape.Text> texts = Shown.texts(new Picture(0, 0, List.of(Mark.of(drop.ghost()))));
            assertHolds(BULL_RUN, texts.stream().map(Shape.Text::text).collect(Collectors.joining(" ")));
            texts.forEach(
                    line -> assertTrue(new Box(0, 0, map.width(), map.height()).contains(line.box()), line.text()));
        }
    }

    @Test
    void anOpenRoadToACapitalIsTold() {
        String text = text("");
        assertHolds(
                "Richmond, can fall in turn 2, which ends the war. If the other armies stand still, McDowell marches there by way"
                        + " of Fredksburg, and meets no army.",
                text);
        assertHolds("No army has one chance in twenty of taking Washington within 3 turns.", text);
    }

    @Test
    void aWeakGarrisonIsToldWithTheChanceOfBeatingIt() {
        String text = text("victory { capital off }  union { army McDowell { 2_000 men } }");
        assertHolds(
                "Washington, can fall in turn 1. If the other armies stand still, Beauregard marches there and wins the battle",
                text);
    }

    @Test
    void winterPutsAMarchOff() {
        assertHolds("Richmond, can fall in turn 3", text("begins January 1861  options { january off }"));
    }

    @Test
    void tunedFiguresSaySo() {
        Shown shown = Shown.variant("tuning { attack_per_size 0.05 }");
        assertHolds("Attack 20: 18 for men", shown.mark("McDowell: 35,000 men").tip());
        assertHolds("as in version 1.7", shown.mark("McDowell: 35,000 men").tip());
        assertHolds("as in version 1.7", shown.panel(PANEL).notes().toString());
    }

    @Test
    void brokenRulesGiveNoOdds() {
        assertEquals("The odds are shown once the errors are mended.", text("combat { range 0 }"));
    }
}

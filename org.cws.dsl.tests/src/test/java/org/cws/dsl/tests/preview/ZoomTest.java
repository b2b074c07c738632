package org.cws.dsl.tests.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.draw.Viewpoint;
import org.cws.dsl.text.Span;
import org.cws.dsl.tools.preview.ArrangedPage;
import org.cws.dsl.tools.preview.Page;
import org.junit.jupiter.api.Test;

/** A zoomable picture in its frame. */
class ZoomTest {
    private static final Point DOT = new Point(100, 50);

    private static Picture dotted(String tip) {
        return new Picture(
                400, 200, List.of(Mark.of(new Shape.Circle(DOT, 5, Paint.NONE)).about(tip, Span.NOWHERE)));
    }

    private static ArrangedPage arranged(String layer) {
        Panel panel = new Panel("Map", dotted("plain"))
                .zoomable(
                        8,
                        List.of(
                                new Panel.Layer("One", dotted("first"), List::of),
                                new Panel.Layer("Two", dotted("second"), List::of)));
        return ArrangedPage.of(new Page("map", "A", "A", "", List.of(panel), List.of()), 800, layer)
                .magnified(1.5);
    }

    private static Point dotOn(ArrangedPage sheet) {
        return sheet.zoomable().orElseThrow().toSheet(DOT);
    }

    private static Optional<String> tipAtDot(ArrangedPage sheet) {
        return sheet.hit(dotOn(sheet)).map(hit -> hit.mark().tip());
    }

    @Test
    void whatIsUnderTheMouseStaysThere() {
        ArrangedPage zoomed = arranged("").seenFrom(Viewpoint.WHOLE.zoomed(4, new Point(0.25, 0.25)));
        assertEquals(0, dotOn(zoomed).distance(dotOn(arranged(""))), 1e-6);
        assertEquals(
                4 * arranged("").zoomable().orElseThrow().scale(),
                zoomed.zoomable().orElseThrow().scale(),
                1e-6);
        assertEquals(Optional.of("first"), tipAtDot(zoomed));
    }

    @Test
    void whatIsPulledOutOfTheFrameAnswersNoMouse() {
        Viewpoint view = Viewpoint.WHOLE.zoomed(4, new Point(0.25, 0.25)).pulled(-0.26, 0);
        assertEquals(Optional.empty(), tipAtDot(arranged("").seenFrom(view)));
    }

    @Test
    void thePictureAlwaysFillsItsFrame() {
        assertEquals(
                Viewpoint.WHOLE,
                Viewpoint.WHOLE.zoomed(0.5, new Point(0, 0)).pulled(3, 3).within(8));
        assertEquals(
                new Viewpoint(8, new Point(1 / 16.0, 15 / 16.0), ""),
                Viewpoint.WHOLE.at(new Point(0, 1), 100).within(8));
    }

    @Test
    void aButtonChoosesItsLayer() {
        Viewpoint chosen = arranged("").pictures().stream()
                .flatMap(placed -> placed.picture().marks().stream())
                .filter(mark -> mark.tip().equals("Show the layer Two"))
                .findFirst()
                .flatMap(Mark::steering)
                .orElseThrow()
                .apply(Viewpoint.WHOLE);
        assertEquals(Optional.of("second"), tipAtDot(arranged(chosen.layer())));
    }
}

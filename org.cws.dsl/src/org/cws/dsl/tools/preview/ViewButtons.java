package org.cws.dsl.tools.preview;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Font;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.draw.Viewpoint;

/** The buttons above a zoomable picture, for its layers and its zoom, in as many rows as they need. */
final class ViewButtons {
    private static final double ROW = 24;
    private static final double PADDING = 7;
    private static final double GAP = 4;

    private final PictureBuilder sketch;
    private Box row;
    private double used;

    private ViewButtons(PictureBuilder sketch) {
        this.sketch = sketch;
        row = sketch.strip(ROW);
    }

    static void draw(PictureBuilder sketch, List<Panel.Layer> layers, Optional<Panel.Layer> chosen) {
        ViewButtons buttons = new ViewButtons(sketch);
        buttons.add(
                "+",
                false,
                "Zoom in, or hold Ctrl and turn the wheel. Then drag the map to move it.",
                view -> view.zoomed(Viewpoint.STEP, Viewpoint.MIDDLE));
        buttons.add("–", false, "Zoom out", view -> view.zoomed(1 / Viewpoint.STEP, Viewpoint.MIDDLE));
        buttons.add("All", false, "Show the whole map", Viewpoint::whole);
        buttons.used += 3 * GAP;
        for (Panel.Layer layer : layers) {
            buttons.add(
                    layer.title(),
                    layer == chosen.orElseThrow(),
                    "Show the layer " + layer.title(),
                    view -> view.on(layer.title()));
        }
    }

    private void add(String title, boolean pressed, String tip, UnaryOperator<Viewpoint> steering) {
        double width = Font.BODY.width(title) + 2 * PADDING;
        if (used + width > sketch.width()) {
            row = sketch.strip(ROW);
            used = 0;
        }
        Box box = new Box(used, row.y(), width, ROW - GAP);
        Colour ground = pressed ? Colour.BLUE : Colour.PAPER;
        sketch.add(Mark.of(
                        new Shape.Rectangle(box, 4, Paint.filled(ground).outlined(Colour.RULE, 1)),
                        new Shape.Text(box.centre(), Shape.Align.MIDDLE, title, Font.BODY.in(ground.ink())))
                .steering(tip, steering));
        used += width + GAP;
    }
}

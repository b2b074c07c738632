package org.cws.dsl.games.civilwar.scenario.preview;

import java.util.List;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Font;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;

/** Says, above the place of a drop, what letting go would do. */
final class DragCaption {
    private static final double HEIGHT = 20;
    private static final double LIFT = 26;

    private DragCaption() {}

    static List<Shape> above(Point at, String caption) {
        double half = Font.STRONG.width(caption) / 2 + 6;
        Point middle = new Point(Math.max(half, Math.min(Picture.WIDE - half, at.x())), at.y() - LIFT);
        return List.of(
                new Shape.Rectangle(
                        new Box(middle.x() - half, middle.y() - HEIGHT / 2, 2 * half, HEIGHT),
                        4,
                        Paint.filled(Colour.INK)),
                new Shape.Text(middle, Shape.Align.MIDDLE, caption, Font.STRONG.in(Colour.WHITE)));
    }
}

package org.cws.dsl.games.civilwar.scenario.preview;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Font;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;

/** Says, at the place of a drop, what letting go would do or what an attack there would bring. */
final class DragCaption {
    private static final double HEIGHT = 20;
    private static final double LIFT = 26;
    private static final double WIDEST = 470;
    private static final double PADDING = 7;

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

    /** Several sentences, the first in bold: above a point, or below it where the picture has no room. */
    static List<Shape> beside(Point at, List<String> sentences) {
        PictureBuilder text = new PictureBuilder(WIDEST);
        List<Shape.Text> lines = new ArrayList<>();
        for (String sentence : sentences) {
            Font font = (lines.isEmpty() ? Font.STRONG : Font.BODY).in(Colour.WHITE);
            text.paragraph(sentence, font, 0).forEach(line -> lines.add((Shape.Text) line));
        }
        double width =
                lines.stream().mapToDouble(line -> line.box().width()).max().orElse(0) + 2 * PADDING;
        double height = text.picture().height() + 2 * PADDING;
        Box box = new Box(
                Math.max(0, Math.min(Picture.WIDE - width, at.x() - width / 2)),
                at.y() - LIFT >= height ? at.y() - LIFT - height : at.y() + LIFT,
                width,
                height);
        List<Shape> shapes = new ArrayList<>(List.of(new Shape.Rectangle(box, 4, Paint.filled(Colour.INK))));
        lines.forEach(line -> shapes.add(new Shape.Text(
                line.at().plus(box.x() + PADDING, box.y() + PADDING), line.align(), line.text(), line.font())));
        return shapes;
    }
}

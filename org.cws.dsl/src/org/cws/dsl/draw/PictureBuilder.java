package org.cws.dsl.draw;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.draw.Shape.Align;
import org.cws.dsl.draw.Shape.Rectangle;
import org.cws.dsl.draw.Shape.Text;
import org.cws.dsl.text.Span;

/** A picture in the making, which grows downwards. */
public final class PictureBuilder {
    private static final double ROW = 21;
    private static final double BAR = 6;

    private final double width;
    private final List<Mark> marks = new ArrayList<>();
    private double height;

    public PictureBuilder(double width) {
        this.width = width;
    }

    public double width() {
        return width;
    }

    /** Claims the next strip of the whole width. */
    public Box strip(double stripHeight) {
        height += stripHeight;
        return new Box(0, height - stripHeight, width, stripHeight);
    }

    public void add(Mark mark) {
        marks.add(mark);
    }

    public void add(Shape... shapes) {
        marks.add(Mark.of(shapes));
    }

    /** Claims the room for a text that starts at an indent, and returns its lines. */
    public List<Shape> paragraph(String text, Font font, double indent) {
        List<Shape> lines = new ArrayList<>();
        for (String line : font.wrap(text, width - indent)) {
            lines.add(
                    new Text(new Point(indent, strip(font.lineHeight()).centre().y()), Align.START, line, font));
        }
        return lines;
    }

    public void write(String text, Font font) {
        add(Mark.of(paragraph(text, font, 0)));
    }

    /** A small heading over a rule. */
    public void heading(String text) {
        strip(height > 0 ? 10 : 0);
        Box row = strip(ROW);
        add(
                Text.fitted(new Point(0, row.centre().y()), Align.START, text, Font.STRONG, width),
                Shape.line(new Point(0, row.bottom()), new Point(width, row.bottom()), Paint.stroked(Colour.MUTED, 1)));
        strip(3);
    }

    /** A row with a name on the left and a value on the right. */
    public void fact(String name, String value, Span origin) {
        Box row = strip(ROW);
        String shown = Font.STRONG.fit(value, Math.max(width / 2, width - Font.BODY.width(name) - 8));
        String shownName = Font.BODY.fit(name, width - Font.STRONG.width(shown) - 7);
        Text left = new Text(new Point(0, row.centre().y()), Align.START, shownName, Font.BODY);
        Text right = new Text(new Point(width, row.centre().y()), Align.END, shown, Font.STRONG);
        add(Mark.of(new Rectangle(row, 0, Paint.NONE), left, right).about(name + ": " + value, origin));
    }

    /** A row with a name, a remark and a value, over a bar that is filled to a share from 0 to 1. */
    public void bar(String name, String remark, String value, double share, Colour colour, Span origin) {
        add(Mark.of(barShapes(name, remark, value, share, colour))
                .about(name + ": " + value + (remark.isEmpty() ? "" : "\n" + remark), origin));
    }

    /** Claims the room for such a row, and returns its shapes. */
    public List<Shape> barShapes(String name, String remark, String value, double share, Colour colour) {
        Box row = strip(ROW + BAR + 2);
        double middle = row.y() + ROW / 2 + 1;
        String shownValue = Font.BODY.fit(value, width / 2);
        double room = width - Font.BODY.width(shownValue) - 8;
        String shown = Font.STRONG.fit(name, remark.isEmpty() ? room : room * 0.6);
        double indent = Font.STRONG.width(shown) + 6;
        List<Shape> shapes = new ArrayList<>(List.of(
                new Rectangle(row, 0, Paint.NONE),
                new Text(new Point(0, middle), Align.START, shown, Font.STRONG),
                new Text(new Point(width, middle), Align.END, shownValue, Font.BODY)));
        if (!remark.isEmpty()) {
            shapes.add(Text.fitted(new Point(indent, middle + 0.5), Align.START, remark, Font.SMALL, room - indent));
        }
        shapes.addAll(meter(new Box(0, row.y() + ROW - 1, width, BAR), share, colour));
        return shapes;
    }

    /** A track that is filled from the left to a share from 0 to 1. */
    public static List<Shape> meter(Box track, double share, Colour colour) {
        Shape empty = new Rectangle(track, 2, Paint.filled(Colour.PAPER.mix(Colour.RULE, 0.5)));
        Box filled = new Box(track.x(), track.y(), track.width() * Math.min(1, share), track.height());
        return share > 0 ? List.of(empty, new Rectangle(filled, 2, Paint.filled(colour))) : List.of(empty);
    }

    public Picture picture() {
        return new Picture(width, height, List.copyOf(marks));
    }
}

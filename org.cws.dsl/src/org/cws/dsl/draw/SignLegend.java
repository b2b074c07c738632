package org.cws.dsl.draw;

import java.util.List;
import java.util.function.Function;
import org.cws.dsl.draw.Shape.Align;
import org.cws.dsl.draw.Shape.Text;

/** A legend: signs with their names, in as many rows as they need. */
public final class SignLegend {
    private static final double ROW = 20;
    private static final double SIGN = 19;
    private static final double LONGEST_NAME = 150;

    private final PictureBuilder sketch;
    private Box row;
    private double used;

    public SignLegend(PictureBuilder sketch) {
        this.sketch = sketch;
        this.row = sketch.strip(ROW);
    }

    /** The function draws the sign, up to 16 wide, around a point. */
    public void entry(String name, Function<Point, List<Shape>> sign) {
        String text = Font.SMALL.fit(name, LONGEST_NAME);
        double width = SIGN + Font.SMALL.width(text);
        if (used + width > sketch.width()) {
            row = sketch.strip(ROW);
            used = 0;
        }
        sketch.add(Mark.of(sign.apply(new Point(used + 8, row.centre().y()))));
        sketch.add(new Text(new Point(used + SIGN, row.centre().y()), Align.START, text, Font.SMALL));
        used += width + 10;
    }

    public void line(String name, Paint paint) {
        entry(name, at -> List.of(Shape.line(at.plus(-7, 0), at.plus(7, 0), paint)));
    }

    public void area(String name, Colour colour) {
        entry(name, at -> List.of(new Shape.Rectangle(Box.around(at, 6), 2, Paint.filled(colour))));
    }
}

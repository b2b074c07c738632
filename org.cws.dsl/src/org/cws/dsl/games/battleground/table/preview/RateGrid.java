package org.cws.dsl.games.battleground.table.preview;

import java.util.List;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Font;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape.Align;
import org.cws.dsl.draw.Shape.Text;
import org.cws.dsl.text.Span;

/** Rows of rates by the clock, each as two tables have it. A change is bold and tinted, and has a sign if rounding made it. */
final class RateGrid {
    static final String LEGEND = "The base's figure comes before an arrow. " + RateGrid.ROUNDED
            + " marks a change that rounding to whole numbers accounts for.";

    private static final String ROUNDED = "\u2248";
    private static final double ROW = 20;
    private static final Colour SAME = Colour.of(0xF6F5F1);
    private static final Colour ROUNDING = Colour.of(0xDCE9F5);
    private static final Colour CHANGED = Colour.of(0xFCE8B2);

    /** @param byRounding whether the later table is as near to the earlier one's rate as its whole numbers allow */
    record Rate(String before, String after, boolean byRounding, Span origin) {}

    private final PictureBuilder sketch;
    private final double names;
    private final List<String> columns;

    /** The names of the rows take so much of the width. */
    RateGrid(double width, double names, List<String> columns) {
        this.sketch = new PictureBuilder(width);
        this.names = names;
        this.columns = columns;
        Box head = sketch.strip(18);
        for (int i = 0; i < columns.size(); i++) {
            sketch.add(new Text(cell(head, i).centre(), Align.MIDDLE, columns.get(i), Font.SMALL));
        }
    }

    /** The rates fill the first columns. */
    void row(String name, String unit, List<Rate> rates) {
        Box row = sketch.strip(ROW);
        sketch.add(new Text(new Point(0, row.centre().y()), Align.START, name, new Font(11.5, false, Colour.INK)));
        for (int i = 0; i < rates.size(); i++) {
            Rate rate = rates.get(i);
            boolean same = rate.before.equals(rate.after);
            boolean rounded = !same && rate.byRounding;
            String text = same ? rate.after : rate.before + " \u2192 " + rate.after;
            Font font = new Font(11.5, !same, same ? Colour.MUTED : Colour.INK);
            Colour ground = same ? SAME : rounded ? ROUNDING : CHANGED;
            sketch.add(Mark.tile(cell(row, i), ground, text + (rounded ? " " + ROUNDED : ""), font)
                    .about(
                            (name + ", " + columns.get(i)).replaceFirst(", $", "") + ": " + text + " " + unit
                                    + (rounded ? ", by rounding" : ""),
                            rate.origin));
        }
    }

    Picture picture() {
        return sketch.picture();
    }

    private Box cell(Box row, int column) {
        double width = (sketch.width() - names) / columns.size();
        return new Box(names + column * width, row.y(), width, row.height()).grown(-0.8);
    }
}

package org.cws.dsl.games.civilwar.events.preview;

import java.util.List;
import java.util.function.IntFunction;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Font;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.NumberLabels;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.text.Span;

/** A table with a column for each year, whose cells are shaded by a chance. */
record YearGrid(PictureBuilder picture, List<Integer> years) {
    private static final double ROW = 32;
    private static final double HEADER = 18;
    private static final double WIDEST_CELL = 58;
    private static final double LEAST_LABEL = 230;
    private static final double DEEPEST_SHADE = 0.85;

    /** A chance from 0 to 1, and what hovering over it shows. */
    record Cell(double chance, String tip) {}

    /** "4.5%", with a dash for none. */
    static String percent(double chance) {
        if (chance > 0 && chance < 0.0005) {
            return "<0.1%";
        }
        return chance == 0 ? "\u2013" : NumberLabels.rounded(100 * chance, chance < 0.0995 ? 1 : 0) + "%";
    }

    private double cellWidth() {
        return Math.min(WIDEST_CELL, (picture.width() - LEAST_LABEL) / years.size());
    }

    private Box cell(Box row, int column) {
        return new Box(row.right() - (years.size() - column) * cellWidth(), row.y(), cellWidth(), row.height());
    }

    void header() {
        Box row = picture.strip(HEADER);
        for (int column = 0; column < years.size(); column++) {
            picture.add(new Shape.Text(
                    cell(row, column).centre(),
                    Shape.Align.MIDDLE,
                    years.get(column).toString(),
                    Font.SMALL));
        }
    }

    void row(String name, String remark, Colour colour, Span origin, IntFunction<Cell> ofYear) {
        Box row = picture.strip(ROW);
        Box label = new Box(0, row.y(), cell(row, 0).x() - 6, ROW);
        picture.add(Mark.of(
                        new Shape.Rectangle(label, 0, Paint.NONE),
                        new Shape.Text(
                                new Point(0, row.y() + 10),
                                Shape.Align.START,
                                Font.STRONG.fit(name, label.width()),
                                Font.STRONG),
                        new Shape.Text(
                                new Point(0, row.y() + 23),
                                Shape.Align.START,
                                Font.SMALL.fit(remark, label.width()),
                                Font.SMALL))
                .about(name + "\n" + remark, origin));
        for (int column = 0; column < years.size(); column++) {
            Cell cell = ofYear.apply(years.get(column));
            Box box = cell(row, column).grown(-1);
            // Most chances are small, and the root keeps them apart.
            Colour shade = Colour.PAPER.mix(colour, DEEPEST_SHADE * Math.sqrt(cell.chance()));
            picture.add(Mark.of(
                            new Shape.Rectangle(box, 2, Paint.filled(shade)),
                            new Shape.Text(
                                    box.centre(),
                                    Shape.Align.MIDDLE,
                                    percent(cell.chance()),
                                    Font.BODY.in(shade.ink())))
                    .about(cell.tip(), origin));
        }
    }
}

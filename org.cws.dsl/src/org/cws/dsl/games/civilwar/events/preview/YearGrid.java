package org.cws.dsl.games.civilwar.events.preview;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Font;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.games.civilwar.events.odds.EventOdds;
import org.cws.dsl.text.Span;

/** A table with a column for each year and one for them all, whose cells are shaded by a chance. */
record YearGrid(PictureBuilder picture, List<Integer> years) {
    private static final double ROW = 32;
    private static final double HEADER = 18;
    private static final double WIDEST_CELL = 58;
    private static final double LEAST_LABEL = 170;
    private static final double LAST_CELL = 64;
    private static final double LAST_COLUMN = LAST_CELL + 8;
    private static final Colour OWN = Colour.of(0xE0A100);
    private static final double DEEPEST_SHADE = 0.85;

    /** A chance from 0 to 1, how it is spelt, and what hovering over it shows. */
    record Cell(double chance, String text, String tip) {
        Cell(double chance, String tip) {
            this(chance, percent(chance), tip);
        }
    }

    /** "4.5%", with a dash for none. */
    static String percent(double chance) {
        return chance == 0 ? "\u2013" : EventOdds.percent(chance);
    }

    private Box cell(Box row, int column) {
        double right = row.right() - LAST_COLUMN;
        double width = Math.min(WIDEST_CELL, (right - LEAST_LABEL) / years.size());
        return new Box(right - (years.size() - column) * width, row.y(), width, row.height());
    }

    private static Box lastCell(Box row) {
        return new Box(row.right() - LAST_CELL, row.y(), LAST_CELL, row.height());
    }

    /** The title of the column that follows the years may be empty. */
    void header(String last) {
        Box row = picture.strip(HEADER);
        for (int column = 0; column < years.size(); column++) {
            picture.add(new Shape.Text(
                    cell(row, column).centre(),
                    Shape.Align.MIDDLE,
                    years.get(column).toString(),
                    Font.SMALL));
        }
        if (!last.isEmpty()) {
            picture.add(new Shape.Text(lastCell(row).centre(), Shape.Align.MIDDLE, last, Font.SMALL));
        }
    }

    /** What a row begins with. One that stands out gets a tint and a bar. */
    record Label(String name, String remark, boolean standsOut, Span origin) {}

    void row(Label label, Colour colour, IntFunction<Cell> ofYear, Optional<Cell> last) {
        Box row = picture.strip(ROW);
        Box box = new Box(0, row.y() + 1, cell(row, 0).x() - 6, ROW - 2);
        double indent = label.standsOut() ? 8 : 0;
        List<Shape> shapes = new ArrayList<>(List.of(new Shape.Rectangle(
                box, 2, label.standsOut() ? Paint.filled(Colour.PAPER.mix(OWN, 0.2)) : Paint.NONE)));
        if (label.standsOut()) {
            shapes.add(new Shape.Rectangle(new Box(0, box.y(), 3, box.height()), 0, Paint.filled(OWN)));
        }
        shapes.add(Shape.Text.fitted(
                new Point(indent, row.y() + 10), Shape.Align.START, label.name(), Font.STRONG, box.width() - indent));
        shapes.add(Shape.Text.fitted(
                new Point(indent, row.y() + 23), Shape.Align.START, label.remark(), Font.SMALL, box.width() - indent));
        picture.add(Mark.of(shapes).about(label.name() + "\n" + label.remark(), label.origin()));
        for (int column = 0; column < years.size(); column++) {
            shade(cell(row, column), ofYear.apply(years.get(column)), colour, label.origin());
        }
        last.ifPresent(cell -> shade(lastCell(row), cell, colour, label.origin()));
    }

    private void shade(Box place, Cell cell, Colour colour, Span origin) {
        Box box = place.grown(-1);
        // Most chances are small, and the root keeps them apart.
        Colour shade = Colour.PAPER.mix(colour, DEEPEST_SHADE * Math.sqrt(cell.chance()));
        picture.add(Mark.of(
                        new Shape.Rectangle(box, 2, Paint.filled(shade)),
                        new Shape.Text(box.centre(), Shape.Align.MIDDLE, cell.text(), Font.BODY.in(shade.ink())))
                .about(cell.tip(), origin));
    }
}

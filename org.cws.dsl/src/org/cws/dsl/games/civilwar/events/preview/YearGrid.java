package org.cws.dsl.games.civilwar.events.preview;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Font;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.games.civilwar.events.odds.EventOdds;
import org.cws.dsl.text.Span;

/**
 * A table with a column for each year and one for them all, whose cells are shaded by a chance.
 *
 * @param stacked whether a row's label stands above its cells, and not before them
 */
record YearGrid(PictureBuilder picture, List<Integer> years, boolean stacked) {
    private static final double ROW = 32;
    private static final double STACKED_ROW = 22;
    private static final double STACKED_GAP = 6;
    private static final double LEAST_STACKED_CELL = 38;
    private static final double INDENT = 8;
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

    /** What a row begins with. One that stands out gets a tint and a bar. */
    record Label(String name, String remark, boolean standsOut, Span origin) {}

    /** It has a cell for each year, and may have one for them all. */
    record Row(Label label, List<Cell> cells, Optional<Cell> last) {}

    /** Rows in one colour. The title, and that of the column that follows the years, may be empty. */
    record Group(String title, String lastTitle, Colour colour, List<Row> rows) {}

    static Panel panel(String title, List<Integer> years, List<Group> groups, String... notes) {
        double narrow = Math.max(Picture.NARROW, LAST_COLUMN + years.size() * LEAST_STACKED_CELL);
        return new Panel(title, new YearGrid(new PictureBuilder(Picture.WIDE), years, false).draw(groups), notes)
                .whenNarrow(() -> new YearGrid(new PictureBuilder(narrow), years, true).draw(groups));
    }

    /** "4.5%", with a dash for none. */
    static String percent(double chance) {
        return chance == 0 ? "\u2013" : EventOdds.percent(chance);
    }

    private Picture draw(List<Group> groups) {
        for (Group group : groups) {
            if (!group.title().isEmpty()) {
                picture.heading(group.title());
            }
            header(group.lastTitle());
            group.rows().forEach(row -> row(row, group.colour()));
        }
        if (groups.isEmpty()) {
            picture.write("There are no events.", Font.BODY);
        }
        return picture.picture();
    }

    private Box cell(Box row, int column) {
        double right = row.right() - LAST_COLUMN;
        double width = stacked ? right / years.size() : Math.min(WIDEST_CELL, (right - LEAST_LABEL) / years.size());
        return new Box(right - (years.size() - column) * width, row.y(), width, row.height());
    }

    private static Box lastCell(Box row) {
        return new Box(row.right() - LAST_CELL, row.y(), LAST_CELL, row.height());
    }

    private void header(String last) {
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

    private void row(Row row, Colour colour) {
        Label label = row.label();
        Box cells = stacked ? labelAbove(label) : labelBefore(label);
        for (int column = 0; column < years.size(); column++) {
            shade(cell(cells, column), row.cells().get(column), colour, label.origin());
        }
        row.last().ifPresent(cell -> shade(lastCell(cells), cell, colour, label.origin()));
    }

    /** Returns the strip that the cells go into. */
    private Box labelBefore(Label label) {
        Box row = picture.strip(ROW);
        Box box = new Box(0, row.y() + 1, cell(row, 0).x() - 6, ROW - 2);
        double indent = label.standsOut() ? INDENT : 0;
        double room = box.width() - indent;
        add(
                label,
                box,
                List.of(
                        Shape.Text.fitted(
                                new Point(indent, row.y() + 10), Shape.Align.START, label.name(), Font.STRONG, room),
                        Shape.Text.fitted(
                                new Point(indent, row.y() + 23), Shape.Align.START, label.remark(), Font.SMALL, room)));
        return row;
    }

    /** Returns the strip that the cells go into. */
    private Box labelAbove(Label label) {
        double top = picture.strip(STACKED_GAP).bottom();
        double indent = label.standsOut() ? INDENT : 0;
        List<Shape> texts = new ArrayList<>(picture.paragraph(label.name(), Font.STRONG, indent));
        texts.addAll(picture.paragraph(label.remark(), Font.SMALL, indent));
        Box cells = picture.strip(STACKED_ROW);
        add(label, new Box(0, top, picture.width(), cells.y() - top), texts);
        return cells;
    }

    private void add(Label label, Box box, List<Shape> texts) {
        List<Shape> shapes = new ArrayList<>(List.of(new Shape.Rectangle(
                box, 2, label.standsOut() ? Paint.filled(Colour.PAPER.mix(OWN, 0.2)) : Paint.NONE)));
        if (label.standsOut()) {
            shapes.add(new Shape.Rectangle(new Box(0, box.y(), 3, box.height()), 0, Paint.filled(OWN)));
        }
        shapes.addAll(texts);
        picture.add(Mark.of(shapes).about(label.name() + "\n" + label.remark(), label.origin()));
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

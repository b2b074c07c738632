package org.cws.dsl.games.flashpoint.terrain.preview;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Font;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.NumberLabels;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.draw.Shape.Align;
import org.cws.dsl.draw.Shape.Rectangle;
import org.cws.dsl.draw.Shape.Text;
import org.cws.dsl.games.flashpoint.model.ColumnMeaning;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.RowType;
import org.cws.dsl.games.flashpoint.terrain.colour.ColourRange;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;
import org.cws.dsl.games.flashpoint.terrain.table.Columns;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Wording;

/**
 * The legend of some rows: swatch, name, colour, and the values that any of them has. With few values it is narrow. With
 * many it is wide, or else has them below each name.
 */
final class Legend {
    /** A longer legend is split, so that each part fits a printed page. */
    private static final int ROWS_IN_PANEL = 22;

    private static final int MOST_PANELS = 12;
    private static final int MOST_REMARK_LINES = 6;
    private static final int NARROW_COLUMNS = 2;
    private static final double ROW = 30;
    private static final double LINE = 12;
    private static final double VALUES_BELOW = 40;
    private static final double NAME = 36;
    private static final double COLOUR = 280;
    private static final double COLUMN = 57;
    private static final double FULL_SCALE = 100;
    private static final List<ColumnMeaning> SCALED =
            List.of(ColumnMeaning.VISIBILITY, ColumnMeaning.COVER, ColumnMeaning.MOBILITY);
    private static final Font NOTE = new Font(10, false, Colour.MUTED);

    private final List<ColumnMeaning> columns;
    private final boolean wide;
    private final boolean stacked;
    private final double pitch;
    private final PictureBuilder sketch;

    private Legend(List<ColumnMeaning> columns, boolean wide) {
        this.columns = columns;
        this.wide = wide;
        this.stacked = !wide && columns.size() > NARROW_COLUMNS;
        this.pitch = stacked ? (Picture.NARROW - NAME) / columns.size() : COLUMN;
        this.sketch = new PictureBuilder(wide ? Picture.WIDE : Picture.NARROW);
    }

    static List<Panel> panels(String title, List<Row> rows) {
        List<ColumnMeaning> columns = Columns.OPTIONAL.stream()
                .filter(meaning -> Columns.isMeasure(meaning)
                        && rows.stream()
                                .anyMatch(row -> Rows.number(row, meaning).isPresent()))
                .toList();
        int shown = Math.min(rows.size(), ROWS_IN_PANEL * MOST_PANELS);
        int parts = (shown + ROWS_IN_PANEL - 1) / ROWS_IN_PANEL;
        boolean wide = columns.size() > NARROW_COLUMNS;
        List<Panel> panels = new ArrayList<>();
        for (int part = 0; part < parts; part++) {
            List<Row> some = rows.subList(part * shown / parts, (part + 1) * shown / parts);
            Panel panel = new Panel(
                    part == 0 ? title : title + ", continued",
                    new Legend(columns, wide).draw(some),
                    part == parts - 1 && shown < rows.size()
                            ? List.of("Not shown: " + Wording.count(rows.size() - shown, "more row") + ".")
                            : List.of());
            panels.add(wide ? panel.whenNarrow(() -> new Legend(columns, false).draw(some)) : panel);
        }
        return panels;
    }

    private double right(ColumnMeaning column) {
        return sketch.width() - (columns.size() - 1 - columns.indexOf(column)) * pitch;
    }

    private Picture draw(List<Row> rows) {
        double y = sketch.strip(18).centre().y();
        sketch.add(new Text(new Point(wide ? COLOUR : NAME, y), Align.START, "paint, and what matches", Font.SMALL));
        if (!stacked) {
            columns.forEach(meaning -> caption(meaning, y));
        }
        rows.forEach(this::row);
        return sketch.picture();
    }

    private void caption(ColumnMeaning meaning, double y) {
        sketch.add(new Text(new Point(right(meaning), y), Align.END, meaning.getLiteral(), Font.SMALL));
    }

    private void row(Row row) {
        double nameRoom = (wide ? COLOUR : sketch.width() - (stacked ? 0 : columns.size() * COLUMN)) - NAME - 8;
        List<String> remark = remark(row, wide ? nameRoom : sketch.width() - NAME);
        Box box = sketch.strip(ROW + LINE * Math.max(0, remark.size() - (wide ? 1 : 0)));
        Point name = new Point(NAME, box.y() + (wide && remark.isEmpty() ? ROW / 2 : 9.5));
        List<Shape> shapes = new ArrayList<>(List.of(
                new Rectangle(box, 0, Paint.NONE),
                swatch(row, new Point(14, box.y() + ROW / 2)),
                Text.fitted(name, Align.START, row.getLabel(), Font.STRONG, nameRoom)));
        for (int i = 0; i < remark.size(); i++) {
            shapes.add(new Text(name.plus(0, 0.5 + LINE * (i + (wide ? 1 : 2))), Align.START, remark.get(i), NOTE));
        }
        sketch.add(Shape.line(new Point(0, box.y()), new Point(box.right(), box.y()), Paint.stroked(Colour.RULE, 0.7)));
        sketch.add(Mark.of(shapes).about(TerrainIllustrator.tip(row), Origins.of(row)));
        sketch.add(colour(row, box.y()).about(TerrainIllustrator.tip(row), Rows.colourOrigin(row)));
        double top = stacked ? sketch.strip(VALUES_BELOW).bottom() - ROW : box.y();
        columns.forEach(meaning -> Rows.number(row, meaning).ifPresent(number -> value(row, meaning, number, top)));
    }

    private static List<String> remark(Row row, double room) {
        List<String> lines = NOTE.wrap(
                Stream.of(row.getWet() == null ? null : row.getWet() ? "wet" : "dry", row.getDescription())
                        .filter(part -> part != null && !part.isEmpty())
                        .collect(Collectors.joining(" · ")),
                room);
        if (lines.size() > MOST_REMARK_LINES) {
            List<String> rest = lines.subList(MOST_REMARK_LINES - 1, lines.size());
            String last = NOTE.fit(String.join(" ", rest), room);
            rest.clear();
            lines.add(last);
        }
        return lines;
    }

    private Mark colour(Row row, double top) {
        Point paint = wide ? new Point(COLOUR, top + 9.5) : new Point(NAME, top + 22);
        if (!Rows.isSpecific(row)) {
            String any = row.getType() == RowType.SLOPE ? "any colour" : "any other colour";
            return Mark.of(new Text(paint, Align.START, Rows.isCatchAll(row) ? any : "?", NOTE));
        }
        return Mark.of(
                new Text(paint, Align.START, Rows.paint(row).hex(), NOTE.in(Colour.INK)),
                new Text(
                        wide ? paint.plus(0, LINE + 0.5) : paint.plus(50, 0),
                        Align.START,
                        limits(Rows.range(row)),
                        NOTE));
    }

    private static String limits(ColourRange range) {
        return IntStream.range(0, Rgb.CHANNELS)
                .mapToObj(channel -> NumberLabels.range(
                        range.low().channel(channel), range.high().channel(channel)))
                .collect(Collectors.joining(", "));
    }

    private void value(Row row, ColumnMeaning meaning, BigDecimal number, double top) {
        if (stacked) {
            caption(meaning, top - 1);
        }
        double right = right(meaning);
        String text = number.toPlainString() + (meaning == ColumnMeaning.HEIGHT ? " m" : "");
        boolean scaled = SCALED.contains(meaning);
        List<Shape> shapes = new ArrayList<>(
                List.of(Text.fitted(new Point(right, top + 11.5), Align.END, text, Font.BODY, pitch - 6)));
        if (scaled) {
            shapes.addAll(PictureBuilder.meter(
                    new Box(right - pitch + 12, top + 20, pitch - 12, 4),
                    number.doubleValue() / FULL_SCALE,
                    Colour.of(0x5B7A8C)));
        }
        sketch.add(Mark.of(shapes)
                .about(
                        row.getLabel() + ": " + meaning.getLiteral() + " " + text,
                        Origins.of(row, Rows.feature(meaning))));
    }

    /** A hex is flat-topped, as on the game's map; a road is a stripe, and an edge two sides of a hex. */
    private static Shape swatch(Row row, Point at) {
        Paint paint = TerrainIllustrator.swatch(row);
        return switch (row.getType()) {
            case ROAD -> new Rectangle(new Box(at.x() - 13, at.y() - 5, 26, 10), 2, paint);
            case EDGE ->
                Shape.polygon(
                        List.of(
                                at.plus(-13, -1),
                                at.plus(0, -9),
                                at.plus(13, -1),
                                at.plus(13, 9),
                                at.plus(0, 1),
                                at.plus(-13, 9)),
                        paint);
            case SLOPE -> Shape.polygon(List.of(at.plus(-13, 9), at.plus(13, -9), at.plus(13, 9)), paint);
            default ->
                Shape.polygon(
                        IntStream.range(0, 6)
                                .mapToObj(corner -> at.polar(13, 60 * corner))
                                .toList(),
                        paint);
        };
    }
}

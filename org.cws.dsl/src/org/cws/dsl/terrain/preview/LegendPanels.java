package org.cws.dsl.terrain.preview;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Figures;
import org.cws.dsl.draw.Font;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.draw.Shape.Align;
import org.cws.dsl.draw.Shape.Rectangle;
import org.cws.dsl.draw.Shape.Text;
import org.cws.dsl.draw.Sketch;
import org.cws.dsl.terrain.model.ColourRange;
import org.cws.dsl.terrain.model.Meaning;
import org.cws.dsl.terrain.model.Rgb;
import org.cws.dsl.terrain.model.Row;
import org.cws.dsl.text.Wording;

/** The legend of some rows: swatch, name, colour and values. A long one is split, so that each part fits a printed page. */
final class LegendPanels {
    private static final int ROWS_IN_PANEL = 18;
    private static final int MOST_PANELS = 12;
    private static final double ROW = 30;
    private static final double NAME = 36;
    private static final double COLOUR = 272;
    private static final double VALUES = 418;
    private static final double COLUMN = (Picture.WIDE - VALUES) / 5;
    private static final double FULL_SCALE = 100;
    private static final List<Meaning> SCALED = List.of(Meaning.VISIBILITY, Meaning.COVER, Meaning.MOBILITY);
    private static final List<Meaning> COLUMNS = Stream.concat(
                    SCALED.stream(), Stream.of(Meaning.HEIGHT, Meaning.WEIGHT))
            .toList();
    private static final Font NOTE = new Font(10, false, Colour.MUTED);

    private LegendPanels() {}

    static List<Panel> of(String title, List<Row> rows) {
        int shown = Math.min(rows.size(), ROWS_IN_PANEL * MOST_PANELS);
        int parts = (shown + ROWS_IN_PANEL - 1) / ROWS_IN_PANEL;
        List<Panel> panels = new ArrayList<>();
        for (int part = 0; part < parts; part++) {
            Sketch sketch = new Sketch(Picture.WIDE);
            header(sketch);
            rows.subList(part * shown / parts, (part + 1) * shown / parts).forEach(row -> row(sketch, row));
            panels.add(new Panel(
                    part == 0 ? title : title + ", continued",
                    sketch.picture(),
                    part == parts - 1 && shown < rows.size()
                            ? List.of("Not shown: " + Wording.count(rows.size() - shown, "more row") + ".")
                            : List.of()));
        }
        return panels;
    }

    private static double right(int column) {
        return VALUES + (column + 1) * COLUMN;
    }

    private static void header(Sketch sketch) {
        double y = sketch.strip(18).centre().y();
        sketch.add(new Text(new Point(COLOUR, y), Align.START, "paint, and what matches", Font.SMALL));
        for (Meaning meaning : COLUMNS) {
            sketch.add(new Text(new Point(right(COLUMNS.indexOf(meaning)), y), Align.END, meaning.word(), Font.SMALL));
        }
    }

    private static void row(Sketch sketch, Row row) {
        Box box = sketch.strip(ROW);
        double upper = box.y() + 9.5;
        double lower = box.y() + 22;
        String remark = Stream.of(row.wet().map(wet -> wet ? "wet" : "dry").orElse(""), row.description())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
        double room = COLOUR - NAME - 8;
        sketch.add(Shape.line(new Point(0, box.y()), new Point(box.right(), box.y()), Paint.stroked(Colour.RULE, 0.7)));
        sketch.add(Mark.of(
                        new Rectangle(box, 0, Paint.NONE),
                        swatch(row, new Point(14, box.centre().y())),
                        new Text(
                                new Point(NAME, remark.isEmpty() ? box.centre().y() : upper),
                                Align.START,
                                Font.STRONG.fit(row.label().value(), room),
                                Font.STRONG),
                        new Text(new Point(NAME, lower), Align.START, NOTE.fit(remark, room), NOTE))
                .about(TerrainIllustrator.tip(row), row.name().origin()));
        sketch.add((row.isSpecific()
                        ? Mark.of(
                                new Text(
                                        new Point(COLOUR, upper),
                                        Align.START,
                                        row.paint().hex(),
                                        Font.SMALL.in(Colour.INK)),
                                new Text(new Point(COLOUR, lower), Align.START, limits(row.range()), NOTE))
                        : Mark.of(new Text(
                                new Point(COLOUR, box.centre().y()),
                                Align.START,
                                row.isCatchAll() ? "any other colour" : "?",
                                NOTE)))
                .about(TerrainIllustrator.tip(row), row.colour().origin()));
        COLUMNS.forEach(meaning -> row.number(meaning).ifPresent(number -> value(sketch, row, meaning, number, box)));
    }

    private static String limits(ColourRange range) {
        return IntStream.range(0, Rgb.CHANNELS)
                .mapToObj(channel ->
                        Figures.range(range.low().channel(channel), range.high().channel(channel)))
                .collect(Collectors.joining(", "));
    }

    private static void value(Sketch sketch, Row row, Meaning meaning, BigDecimal number, Box box) {
        double right = right(COLUMNS.indexOf(meaning));
        String text = number.toPlainString() + (meaning == Meaning.HEIGHT ? " m" : "");
        boolean scaled = SCALED.contains(meaning);
        List<Shape> shapes = new ArrayList<>(List.of(new Text(
                new Point(right, box.y() + (scaled ? 11.5 : ROW / 2)),
                Align.END,
                Font.BODY.fit(text, COLUMN - 6),
                Font.BODY)));
        if (scaled) {
            shapes.addAll(Sketch.meter(
                    new Box(right - COLUMN + 12, box.y() + 20, COLUMN - 12, 4),
                    number.doubleValue() / FULL_SCALE,
                    Colour.of(0x5B7A8C)));
        }
        sketch.add(Mark.of(shapes)
                .about(
                        row.label() + ": " + meaning.word() + " " + text,
                        row.values().get(meaning).origin()));
    }

    /** A hex is flat-topped, as on the game's map; a road is a stripe, and an edge two sides of a hex. */
    private static Shape swatch(Row row, Point at) {
        Paint paint = TerrainIllustrator.swatch(row);
        return switch (row.type()) {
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

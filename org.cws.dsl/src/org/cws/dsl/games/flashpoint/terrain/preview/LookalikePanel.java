package org.cws.dsl.games.flashpoint.terrain.preview;

import java.util.List;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Font;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape.Align;
import org.cws.dsl.draw.Shape.Rectangle;
import org.cws.dsl.draw.Shape.Text;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.games.flashpoint.terrain.colour.PerceivedColour;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;
import org.cws.dsl.text.Wording;

/** The pairs of colours that lie close enough to be confused, side by side. */
final class LookalikePanel {
    private static final int MOST_PAIRS = 12;
    private static final double SWATCH = 30;
    private static final double NAME_ROOM = 160;

    private LookalikePanel() {}

    static Panel of(TerrainSet terrain) {
        List<Lookalike> pairs = Lookalike.in(terrain);
        PictureBuilder sketch = new PictureBuilder(Picture.NARROW);
        pairs.stream().limit(MOST_PAIRS).forEach(pair -> pair(sketch, pair));
        if (pairs.isEmpty()) {
            sketch.write("No two colours are close.", Font.BODY);
        } else if (pairs.size() > MOST_PAIRS) {
            sketch.write("and " + Wording.count(pairs.size() - MOST_PAIRS, "more pair"), Font.BODY);
        }
        boolean partial = Lookalike.candidates(terrain).size() > Lookalike.MOST_ROWS;
        return new Panel(
                "Colours that could be confused",
                sketch.picture(),
                "These paints look alike, or match the same colours. The scanner tells them apart unless their "
                        + "ranges overlap, or the bitmap's colours stray by as many shades as lie between them. "
                        + "Levels are meant to look alike, and are listed only if they overlap."
                        + (partial ? " Only the first " + Lookalike.MOST_ROWS + " rows are compared." : ""));
    }

    private static String likeness(Lookalike pair) {
        if (pair.distance() < PerceivedColour.NOTICEABLE) {
            return "very alike";
        }
        return pair.distance() < PerceivedColour.NEAR ? "alike" : "unlike";
    }

    private static void pair(PictureBuilder sketch, Lookalike pair) {
        Box strip = sketch.strip(SWATCH + 7);
        List<Row> rows = List.of(pair.one(), pair.other());
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            double y = strip.y() + 8 + 14 * i;
            String name = Font.BODY.fit(
                    row.getLabel(), NAME_ROOM - Font.SMALL.width(row.getType().getLiteral()));
            sketch.add(Mark.of(
                            new Rectangle(
                                    new Box(i * SWATCH, strip.y(), SWATCH, SWATCH),
                                    0,
                                    Paint.filled(TerrainIllustrator.paint(row))),
                            new Text(new Point(2 * SWATCH + 8, y), Align.START, name, Font.BODY),
                            new Text(
                                    new Point(2 * SWATCH + 13 + Font.BODY.width(name), y + 0.5),
                                    Align.START,
                                    row.getType().getLiteral(),
                                    Font.SMALL))
                    .about(TerrainIllustrator.tip(row), Rows.colourOrigin(row)));
        }
        sketch.add(
                new Rectangle(new Box(0, strip.y(), 2 * SWATCH, SWATCH), 0, Paint.stroked(Colour.RULE, 0.8)),
                new Text(new Point(Picture.NARROW, strip.y() + 8), Align.END, likeness(pair), Font.STRONG),
                new Text(
                        new Point(Picture.NARROW, strip.y() + 22),
                        Align.END,
                        pair.gap() == 0 ? "ranges overlap" : Wording.count(pair.gap(), "shade") + " apart",
                        pair.gap() == 0 ? Font.SMALL.in(Colour.ERROR) : Font.SMALL));
    }
}

package org.cws.dsl.games.flashpoint.terrain.preview;

import java.util.List;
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
import org.cws.dsl.draw.Shape.Align;
import org.cws.dsl.draw.Shape.Rectangle;
import org.cws.dsl.draw.Shape.Text;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.RowType;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainSchema;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Wording;

/** The elevation levels as the steps of a hill. */
final class RampPanel {
    private static final int MOST_LEVELS = 64;
    private static final double HEIGHT = 540;
    private static final double LEFT = 56;
    private static final double SUMMIT = 150;

    private RampPanel() {}

    static Panel of(TerrainSet terrain) {
        List<Row> levels = Rows.levels(terrain);
        int shown = Math.min(MOST_LEVELS, levels.size());
        PictureBuilder sketch = new PictureBuilder(Picture.NARROW);
        for (int level = shown - 1; level >= 0; level--) {
            Row row = levels.get(level);
            Box strip = sketch.strip(Math.max(12, Math.min(34, HEIGHT / shown)));
            double width = SUMMIT + (Picture.NARROW - LEFT - SUMMIT) * (shown - level) / shown;
            double y = strip.centre().y();
            Colour colour = Rows.isSpecific(row) ? TerrainIllustrator.paint(row) : Colour.WHITE;
            Font font = new Font(Math.min(11, strip.height() - 2.5), false, colour.ink());
            String altitude = NumberLabels.whole(terrain.getElevations().altitude(level)) + " m";
            sketch.add(Mark.of(
                            new Rectangle(
                                    new Box(LEFT, strip.y(), width, strip.height()),
                                    0,
                                    Paint.filled(colour).outlined(colour.mix(Colour.INK, 0.15), 0.6)),
                            new Text(
                                    new Point(LEFT - 6, y),
                                    Align.END,
                                    font.fit(altitude, LEFT - 6),
                                    font.in(Colour.MUTED)),
                            Text.fitted(new Point(LEFT + 7, y), Align.START, row.getLabel(), font, width - 72),
                            new Text(
                                    new Point(LEFT + width - 6, y),
                                    Align.END,
                                    Rows.isSpecific(row) ? Rows.paint(row).hex() : "?",
                                    font))
                    .about(TerrainIllustrator.tip(row) + "\nup to " + altitude, Origins.of(row)));
        }
        sketch.strip(4);
        Rows.of(terrain, RowType.ELEVATION).stream()
                .filter(Rows::isCatchAll)
                .limit(1)
                .forEach(row -> sketch.fact("Any other colour", row.getLabel(), Origins.of(row)));
        return new Panel(
                "Elevations",
                sketch.picture(),
                Wording.count(levels.size(), "level") + " of " + TerrainSchema.STEP.of(terrain.getElevations())
                        + " m, each with the altitude that it reaches."
                        + (shown < levels.size() ? " Only the lowest " + shown + " are shown." : ""));
    }
}

package org.cws.dsl.games.flashpoint.terrain.table;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.RowType;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;
import org.cws.dsl.games.flashpoint.terrain.colour.RowColour;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;

/** Elevation levels in evenly spaced grays. */
public record Ramp(int levels, int darkest, int lightest) {
    /** The ramp whose ends are the first and the last of some levels. */
    public static Ramp spanning(List<Row> levels) {
        return new Ramp(
                levels.size(),
                Rows.paint(levels.get(0)).red(),
                Rows.paint(levels.get(levels.size() - 1)).red());
    }

    public int grays() {
        return lightest - darkest + 1;
    }

    /** The wanted tolerance, narrowed until no two levels overlap. */
    public int narrowed(int tolerance) {
        return levels == 1 ? tolerance : Math.min(tolerance, ((lightest - darkest) / (levels - 1) - 1) / 2);
    }

    /** Its rows, which are numbered on from the levels below them. */
    public List<Row> rows(int levelsBelow, int tolerance, Span origin) {
        List<Row> rows = new ArrayList<>();
        int gaps = Math.max(1, levels - 1);
        for (int level = 0; level < levels; level++) {
            int gray = darkest + (2 * level * (lightest - darkest) + gaps) / (2 * gaps);
            int number = levelsBelow + level + 1;
            Row row = Rows.create(
                    RowType.ELEVATION,
                    Sourced.of("Elevation" + number, origin),
                    Sourced.of("Elevation " + number, origin),
                    Sourced.of(RowColour.around(Rgb.gray(gray), narrowed(tolerance)), origin));
            row.setInRamp(true);
            rows.add(row);
        }
        return rows;
    }
}

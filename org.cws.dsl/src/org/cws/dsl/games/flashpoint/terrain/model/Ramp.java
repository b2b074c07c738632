package org.cws.dsl.games.flashpoint.terrain.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;

/** Elevation levels in evenly spaced grays. */
public record Ramp(int levels, int darkest, int lightest) {
    /** The ramp whose ends are the first and the last of some levels. */
    public static Ramp spanning(List<Row> levels) {
        return new Ramp(
                levels.size(),
                levels.get(0).paint().red(),
                levels.get(levels.size() - 1).paint().red());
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
            rows.add(new Row(
                    RowType.ELEVATION,
                    Sourced.of("Elevation" + number, origin),
                    Sourced.of("Elevation " + number, origin),
                    Sourced.of(RowColour.around(Rgb.gray(gray), narrowed(tolerance)), origin),
                    Map.of(ColumnMeaning.WEIGHT, Sourced.of(Cell.Numeric.of(1), origin)),
                    Map.of(),
                    Row.Form.RAMP));
        }
        return rows;
    }
}

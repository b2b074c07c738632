package org.cws.dsl.games.flashpoint.terrain.preview;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.RowType;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.games.flashpoint.terrain.colour.PerceivedColour;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;

/**
 * Two rows whose colours a map maker or the scanner could confuse.
 *
 * @param distance how different their paints look; see {@link PerceivedColour#distance}
 */
public record Lookalike(Row one, Row other, double distance) {
    /** Every row is held against every other, so only so many are. */
    static final int MOST_ROWS = 300;

    /** Those that the scanner confuses come first, and then the most alike. */
    public static List<Lookalike> in(TerrainSet terrain) {
        List<Row> rows = candidates(terrain).stream().limit(MOST_ROWS).toList();
        List<Lookalike> pairs = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            PerceivedColour look = PerceivedColour.of(Rows.paint(row));
            for (Row earlier : rows.subList(0, i)) {
                Lookalike pair = new Lookalike(earlier, row, look.distance(PerceivedColour.of(Rows.paint(earlier))));
                if (pair.isClose()) {
                    pairs.add(pair);
                }
            }
        }
        pairs.sort(Comparator.comparing((Lookalike pair) -> pair.gap() > 0).thenComparingDouble(Lookalike::distance));
        Set<List<Object>> seen = new HashSet<>();
        return pairs.stream().filter(pair -> seen.add(pair.identity())).toList();
    }

    /** A companion has the colour of its road or edge, which stands for it. */
    static List<Row> candidates(TerrainSet terrain) {
        return Rows.of(terrain).stream()
                .filter(row -> Rows.isSpecific(row) && !row.isCompanion())
                .toList();
    }

    /** The least change in any channel that can carry a colour from one range into the other; 0 if they overlap. */
    public int gap() {
        Rgb nearest = Rows.range(one).nearestTo(Rows.range(other).low());
        return nearest.distance(Rows.range(other).nearestTo(nearest));
    }

    /** Levels are meant to shade into each other, and a road or edge to share its range with a hex. */
    private boolean isClose() {
        if (other.getType() == RowType.ELEVATION) {
            return gap() == 0;
        }
        boolean deliberate = one.getType() == RowType.HEX
                && other.getType() != RowType.HEX
                && Rows.range(one).equals(Rows.range(other));
        return !deliberate && (gap() == 0 || distance < PerceivedColour.NEAR);
    }

    /** Two ranges count once, however many rows have them, and of a whole ramp only the nearest level counts. */
    private List<Object> identity() {
        return one.getType() == RowType.ELEVATION
                ? List.of(RowType.ELEVATION, Rows.range(other))
                : List.of(Set.copyOf(List.of(Rows.range(one), Rows.range(other))));
    }
}

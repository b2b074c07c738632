package org.cws.dsl.games.flashpoint.audit;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.RowType;
import org.cws.dsl.games.flashpoint.terrain.colour.ColourRange;
import org.cws.dsl.games.flashpoint.terrain.colour.RangeIndex;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;

/** Tells of each pixel which row of each type has its colour. Rows go by their place among the set's specific rows. */
final class MatchedPixels {
    /** All that matching depends on, so that a set whose values alone have changed needs no new scan. */
    record Key(RowType type, ColourRange range) {}

    static final int NO_ROW = -1;

    private static final int TYPES = RowType.values().length;

    private final Pixels pixels;
    private final List<Key> keys;

    /** By type, line and the colour's number. */
    private final int[][][] rows;

    private final boolean[][] strays;

    private record Matches(int[][] rows, boolean[] strays) {}

    MatchedPixels(Pixels pixels, List<Row> specific) {
        this.pixels = pixels;
        keys = keysOf(specific);
        RangeIndex index = new RangeIndex(specific);
        Map<ColourTable, Matches> matches = pixels.tables().parallelStream()
                .collect(Collectors.toMap(table -> table, table -> match(table, index)));
        rows = new int[TYPES][pixels.height()][];
        strays = new boolean[pixels.height()][];
        for (int y = 0; y < pixels.height(); y++) {
            Matches line = matches.get(pixels.table(y));
            strays[y] = line.strays;
            for (int type = 0; type < TYPES; type++) {
                rows[type][y] = line.rows[type];
            }
        }
    }

    static List<Key> keysOf(List<Row> specific) {
        return specific.stream()
                .map(row -> new Key(row.getType(), Rows.range(row)))
                .toList();
    }

    private Matches match(ColourTable table, RangeIndex index) {
        Matches matches = new Matches(new int[TYPES][table.size()], new boolean[table.size()]);
        for (int[] ofType : matches.rows) {
            Arrays.fill(ofType, NO_ROW);
        }
        for (int number = 0; number < table.size(); number++) {
            Rgb colour = Rgb.unpacked(table.colour(number));
            ColourRange alone = new ColourRange(colour, colour);
            int row = index.nextOverlapping(alone, 0);
            matches.strays[number] = row < 0;
            for (; row >= 0; row = index.nextOverlapping(alone, row + 1)) {
                int[] ofType = matches.rows[keys.get(row).type.ordinal()];
                ofType[number] = ofType[number] == NO_ROW ? row : ofType[number];
            }
        }
        return matches;
    }

    Pixels pixels() {
        return pixels;
    }

    List<Key> keys() {
        return keys;
    }

    /** For the colours of a line, by their numbers. */
    int[] rows(RowType type, int y) {
        return rows[type.ordinal()][y];
    }

    /** Which colours of a line only catch-alls take, by their numbers. */
    boolean[] strays(int y) {
        return strays[y];
    }

    /** Beyond the bitmap there is no row. */
    int rowAt(RowType type, double x, double y) {
        if (x < 0 || y < 0 || x >= pixels.width() || y >= pixels.height()) {
            return NO_ROW;
        }
        return rows[type.ordinal()][(int) y][pixels.line((int) y)[(int) x]];
    }
}

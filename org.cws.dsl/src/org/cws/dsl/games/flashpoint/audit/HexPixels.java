package org.cws.dsl.games.flashpoint.audit;

import java.util.Arrays;
import org.cws.dsl.games.flashpoint.model.RowType;

/**
 * How many pixels of each elevation and hex row lie in one hex.
 *
 * @param rows those that occur, in the set's order
 * @param counts their pixels
 * @param all the pixels that were looked at
 */
record HexPixels(int[] rows, int[] counts, int all) {
    /** Levels agree best with a finished map's contours when a rim of 4 to 6 pixels is left out. */
    static final int RIM = 5;

    private static final int REACH = HexGrid.HALF - RIM;

    private static final double SLANT = Math.sqrt(3);

    /** The hexes in a row of the grid, by column. It goes through whole lines, as the pixels lie in memory. */
    static HexPixels[] ofRow(MatchedPixels matched, HexGrid grid, int row) {
        // The first place takes the pixels without a row.
        int[][] byRow = new int[grid.columns()][matched.keys().size() + 1];
        int[] all = new int[grid.columns()];
        for (int y = (int) HexGrid.y(0, row) - REACH; y < HexGrid.y(1, row) + REACH; y++) {
            for (int column = 0; column < grid.columns(); column++) {
                double down = Math.abs(y + 0.5 - HexGrid.y(column, row));
                if (down < REACH) {
                    double reach = (2 * REACH - down) / SLANT;
                    int left = (int) Math.round(HexGrid.x(column) - reach);
                    int right = (int) Math.round(HexGrid.x(column) + reach);
                    add(matched, y, left, right, byRow[column]);
                    all[column] += right - left;
                }
            }
        }
        HexPixels[] hexes = new HexPixels[grid.columns()];
        Arrays.setAll(hexes, column -> of(byRow[column], all[column]));
        return hexes;
    }

    private static HexPixels of(int[] byRow, int all) {
        int[] rows = new int[byRow.length];
        int[] counts = new int[byRow.length];
        int found = 0;
        for (int row = 0; row + 1 < byRow.length; row++) {
            if (byRow[row + 1] > 0) {
                rows[found] = row;
                counts[found++] = byRow[row + 1];
            }
        }
        return new HexPixels(Arrays.copyOf(rows, found), Arrays.copyOf(counts, found), all);
    }

    private static void add(MatchedPixels matched, int y, int left, int right, int[] byRow) {
        char[] line = matched.pixels().line(y);
        int[] levels = matched.rows(RowType.ELEVATION, y);
        int[] grounds = matched.rows(RowType.HEX, y);
        for (int x = left; x < right; x++) {
            byRow[levels[line[x]] + 1]++;
            byRow[grounds[line[x]] + 1]++;
        }
    }
}

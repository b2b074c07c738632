package org.cws.dsl.games.flashpoint.audit;

import java.util.List;
import java.util.concurrent.ForkJoinTask;
import java.util.stream.IntStream;
import org.cws.dsl.games.flashpoint.model.Row;

/** All that an audit reads from the pixels. It depends on the colours of a terrain set, and on none of its values. */
final class Scan {
    private final MatchedPixels matched;
    private final HexGrid grid;
    private final HexPixels[] hexes;
    private final SideProbe.Paintwork[] sides;
    private final SolidPixels solid;
    private final GridFit fit;

    Scan(Pixels pixels, List<Row> specific) {
        matched = new MatchedPixels(pixels, specific);
        grid = HexGrid.of(pixels.width(), pixels.height());
        hexes = new HexPixels[grid.size()];
        sides = new SideProbe.Paintwork[grid.size() * HexGrid.OWN_SIDES];
        ForkJoinTask<SolidPixels> patches =
                ForkJoinTask.adapt(() -> new SolidPixels(matched)).fork();
        fit = GridFitter.fit(matched);
        // Row by row, as the pixels lie in memory.
        IntStream.range(0, grid.rows()).parallel().forEach(row -> {
            HexPixels[] counted = HexPixels.ofRow(matched, grid, row);
            for (int column = 0; column < grid.columns(); column++) {
                hexes[grid.hex(column, row)] = counted[column];
                readSides(grid.hex(column, row));
            }
        });
        solid = patches.join();
    }

    private void readSides(int hex) {
        for (int direction = 0; direction < HexGrid.OWN_SIDES; direction++) {
            int side = grid.side(hex, direction);
            if (side != HexGrid.NONE) {
                sides[side] = probe(hex, direction).paintwork();
            }
        }
    }

    SideProbe probe(int hex, int direction) {
        return new SideProbe(matched, grid.middle(hex, direction), direction);
    }

    MatchedPixels matched() {
        return matched;
    }

    HexGrid grid() {
        return grid;
    }

    HexPixels pixelsOf(int hex) {
        return hexes[hex];
    }

    SideProbe.Paintwork paintworkAt(int side) {
        return sides[side];
    }

    SolidPixels solid() {
        return solid;
    }

    GridFit fit() {
        return fit;
    }
}

package org.cws.dsl.games.flashpoint.audit;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.cws.dsl.draw.Point;
import org.cws.dsl.games.flashpoint.model.RowType;

/** Looks at the pixels around one side of a hex. Places are given along the side from its middle, and beyond it. */
record SideProbe(MatchedPixels matched, Point middle, int direction) {
    /** What is wrong with the road at a side that none crosses properly. */
    enum RoadFlaw {
        NONE,
        OFF_MIDDLE,
        BREAKS_OFF
    }

    /**
     * What is painted at a side.
     *
     * @param roads a row for each pixel of the roads that cross it
     * @param edges a row for each pixel of its length that an edge covers, if there is enough of one
     * @param holed whether the edge has a hole
     */
    record Paintwork(int[] roads, RoadFlaw flaw, int[] edges, boolean holed) {}

    private static final int[] NOTHING = {};
    private static final int HALF_SIDE = 18;

    /** A road must touch the side so near to its middle. */
    private static final int MIDDLE = 8;

    /** And it must go on so far into both hexes. */
    private static final int ONWARD = 9;

    /** Further along a side lie the round ends of the streams on the next sides. */
    private static final int CLEAR = 10;

    /** A bank may lie so far inside its hex. */
    private static final int BANK = 12;

    private static final int ROAD_CASING = 3;
    private static final double LEAST_COVERED = 0.6;
    private static final int LEAST_HOLE = 3;

    private int rowAt(RowType type, int along, int beyond) {
        double right = HexGrid.right(direction);
        double down = HexGrid.down(direction);
        return matched.rowAt(
                type, middle.x() + beyond * right - along * down, middle.y() + beyond * down + along * right);
    }

    Paintwork paintwork() {
        boolean touched = hasRoad(-HALF_SIDE, HALF_SIDE, 0);
        boolean crossed = touched && hasRoad(-MIDDLE, MIDDLE, 0) && goesOn(-ONWARD) && goesOn(ONWARD);
        int[] roads = crossed
                ? IntStream.rangeClosed(-HALF_SIDE, HALF_SIDE)
                        .map(along -> rowAt(RowType.ROAD, along, 0))
                        .filter(row -> row != MatchedPixels.NO_ROW)
                        .toArray()
                : NOTHING;
        RoadFlaw flaw = crossed ? RoadFlaw.NONE : roadFlaw(touched);
        return mayHaveEdge() ? withEdge(roads, flaw) : new Paintwork(roads, flaw, NOTHING, false);
    }

    private boolean goesOn(int beyond) {
        return hasRoad(-HALF_SIDE, HALF_SIDE, beyond);
    }

    private RoadFlaw roadFlaw(boolean touched) {
        if (touched && goesOn(-ONWARD / 2) && goesOn(ONWARD / 2) && !hasRoad(-MIDDLE, MIDDLE, 0)) {
            return RoadFlaw.OFF_MIDDLE;
        }
        return headsHere(-1) || headsHere(1) ? RoadFlaw.BREAKS_OFF : RoadFlaw.NONE;
    }

    /** Whether a road comes from a hex's centre more than half of the way. */
    private boolean headsHere(int sign) {
        return hasRoad(-4, 4, sign * 14) && hasRoad(-4, 4, sign * 20) && hasRoad(-4, 4, sign * 26);
    }

    private boolean hasRoad(int from, int to, int beyond) {
        for (int along = from; along <= to; along++) {
            if (rowAt(RowType.ROAD, along, beyond) != MatchedPixels.NO_ROW) {
                return true;
            }
        }
        return false;
    }

    private boolean mayHaveEdge() {
        return edgeAt(-CLEAR) != MatchedPixels.NO_ROW
                || edgeAt(0) != MatchedPixels.NO_ROW
                || edgeAt(CLEAR) != MatchedPixels.NO_ROW;
    }

    /** The one nearest to the side. */
    private int edgeAt(int along) {
        int row = rowAt(RowType.EDGE, along, 0);
        for (int beyond = 2; row == MatchedPixels.NO_ROW && beyond <= BANK; beyond += 2) {
            row = Math.max(rowAt(RowType.EDGE, along, beyond), rowAt(RowType.EDGE, along, -beyond));
        }
        return row;
    }

    /** What a bridge hides counts neither for the edge nor against it. */
    private Paintwork withEdge(int[] roads, RoadFlaw flaw) {
        int[] edges = new int[2 * CLEAR + 1];
        int covered = 0;
        int bare = 0;
        for (int along = -CLEAR; along <= CLEAR; along++) {
            edges[covered] = edgeAt(along);
            if (edges[covered] != MatchedPixels.NO_ROW) {
                covered++;
            } else if (!hasRoad(along - ROAD_CASING, along + ROAD_CASING, 0)) {
                bare++;
            }
        }
        boolean found = covered >= LEAST_HOLE && covered >= LEAST_COVERED * (covered + bare);
        return new Paintwork(roads, flaw, found ? Arrays.copyOf(edges, covered) : NOTHING, found && bare >= LEAST_HOLE);
    }

    /** The pixels of a hex row in a strip beyond the side. */
    int groundBeyond(int row, int from, int to) {
        int pixels = 0;
        for (int beyond = from; beyond <= to; beyond++) {
            for (int along = -HALF_SIDE; along <= HALF_SIDE; along++) {
                pixels += rowAt(RowType.HEX, along, beyond) == row ? 1 : 0;
            }
        }
        return pixels;
    }
}

package org.cws.dsl.games.flashpoint.audit;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.cws.dsl.draw.NumberLabels;
import org.cws.dsl.draw.Point;

/**
 * Something on a map that costs its maker time.
 *
 * @param hexes the ids of those that it is about, the chief one first
 * @param at its place in the bitmap
 * @param message a sentence that names the hexes
 */
public record Finding(Kind kind, List<Integer> hexes, Point at, String message) {
    /** The kinds, in the order in which to deal with them. Those that are no fault may be meant. */
    public enum Kind {
        TOO_SMALL(true, "Export the map at 128 dpi and a scale of 1:39370, so that a hex is 64 pixels tall."),
        WRONG_SCALE(true, "Export the map at 128 dpi and a scale of 1:39370, and do not resize the bitmap."),
        OFF_GRID(true, "Change the extents of the QGIS layout, keep the scale at 1:39370, and export again."),
        NO_GRID(true, "Draw roads from centre to centre and streams along the sides. Do not stretch the bitmap."),
        UNKNOWN_COLOUR(true, "Give the colour a row, or repaint it."),
        NO_LEVEL(true, "Let the elevation show through the paint, or extend the elevation layer."),
        ROAD_OFF_MIDDLE(true, "Draw the road from centre to centre, or the scanner may not find it."),
        ROAD_BREAK(true, "Draw the road on to the centre of the next hex, or end it at the centre of its own."),
        STREAM_GAP(true, "Close the gap, or units will cross there freely."),
        LEAK(true, "Pull the shape back inside its own hex."),
        ROAD_GAP(false, "Join the two ends, unless the road is meant to be cut."),
        UNREACHABLE(false, "Add a road or a bridge, or correct a level, if vehicles should get there."),
        LEVEL_TIE(false, "The scanner may take either. Where that matters, paint an elevation correction.");

        private final boolean fault;
        private final String advice;

        Kind(boolean fault, String advice) {
            this.fault = fault;
            this.advice = advice;
        }

        public String word() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        public boolean isFault() {
            return fault;
        }

        public String advice() {
            return advice;
        }
    }

    static Finding inHex(Kind kind, HexGrid grid, int hex, String message) {
        return new Finding(kind, List.of(grid.id(hex)), grid.centre(hex), message);
    }

    /** The message goes on with "between hexes 101 and 102". */
    static Finding atSide(Kind kind, HexGrid grid, int hex, int direction, String start) {
        List<Integer> ids = Stream.of(hex, grid.neighbour(hex, direction))
                .map(grid::id)
                .sorted()
                .toList();
        return new Finding(
                kind,
                ids,
                grid.middle(hex, direction),
                start + " between hexes " + ids.get(0) + " and " + ids.get(1) + ".");
    }

    /** The message goes on with "hex 101 and 5 more that adjoin it". */
    static Finding inRegion(Kind kind, HexGrid grid, List<Integer> region, String start) {
        int more = region.size() - 1;
        return new Finding(
                kind,
                region.stream().map(grid::id).toList(),
                grid.centre(region.get(0)),
                start + " hex " + grid.id(region.get(0))
                        + (more == 0 ? "" : " and " + NumberLabels.whole(more) + " more beside it") + ".");
    }
}

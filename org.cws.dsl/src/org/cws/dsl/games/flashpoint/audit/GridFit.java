package org.cws.dsl.games.flashpoint.audit;

/**
 * Where the drawing lies on the scanner's grid.
 *
 * @param offsetX how many pixels it lies to the right of its place, at the bitmap's top left corner
 * @param offsetY how many below
 * @param scale its size, where 1 is right
 */
public record GridFit(Outcome outcome, double offsetX, double offsetY, double scale) {
    /** Whether the figures mean anything. */
    public enum Outcome {
        MEASURED,
        TOO_LITTLE,
        /** There are many lines, and no offset or scale puts them on the grid. */
        NO_GRID
    }

    /** Lines drawn by hand are less exact than this. */
    private static final double NOTICEABLE = 2;

    /** From here on, every road and stream would be found wanting. */
    private static final double RUINOUS = 5;

    static GridFit unknown(Outcome outcome) {
        return new GridFit(outcome, 0, 0, 1);
    }

    public boolean isMeasured() {
        return outcome == Outcome.MEASURED;
    }

    boolean isShifted() {
        return Math.hypot(offsetX, offsetY) >= (isRescaled() ? RUINOUS : NOTICEABLE);
    }

    boolean isRescaled() {
        return scale != 1;
    }

    /** Whether it is worth looking at single hexes. */
    boolean isClose() {
        return outcome != Outcome.NO_GRID && !isRescaled() && Math.hypot(offsetX, offsetY) < RUINOUS;
    }

    /** What to add to both X extents in QGIS. */
    public long metresX() {
        return Math.round(offsetX * HexGrid.METRES_PER_PIXEL / scale);
    }

    /** What to add to both Y extents, which grow northwards. */
    public long metresY() {
        return Math.round(-offsetY * HexGrid.METRES_PER_PIXEL / scale);
    }
}

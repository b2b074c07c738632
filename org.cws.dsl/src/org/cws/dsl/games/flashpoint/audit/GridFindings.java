package org.cws.dsl.games.flashpoint.audit;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.draw.NumberLabels;
import org.cws.dsl.draw.Point;
import org.cws.dsl.text.Wording;

/** Says how the drawing lies on the grid, and what to do if it is off. */
final class GridFindings {
    private GridFindings() {}

    static List<Finding> of(HexGrid grid, GridFit fit) {
        if (grid.size() == 0) {
            return List.of(new Finding(
                    Finding.Kind.TOO_SMALL, List.of(), new Point(0, 0), "The bitmap is too small to hold one hex."));
        }
        if (fit.outcome() == GridFit.Outcome.NO_GRID) {
            return List.of(Finding.inHex(
                    Finding.Kind.NO_GRID,
                    grid,
                    0,
                    "The roads and streams follow no hex grid, however it is shifted or scaled."));
        }
        List<Finding> findings = new ArrayList<>();
        if (fit.isRescaled()) {
            int last = grid.size() - 1;
            double drift = Math.abs(fit.scale() - 1) * grid.centre(last).distance(new Point(0, 0));
            findings.add(Finding.inHex(
                    Finding.Kind.WRONG_SCALE,
                    grid,
                    last,
                    "The drawing is " + NumberLabels.rounded(100 * Math.abs(fit.scale() - 1), 1) + "% too "
                            + (fit.scale() > 1 ? "large" : "small") + ": its hexes are "
                            + NumberLabels.rounded(HexGrid.HEIGHT * fit.scale(), 1) + " pixels tall, not 64. At hex "
                            + grid.id(last) + " that makes " + Wording.count(Math.round(drift), "pixel") + "."));
        }
        if (fit.isShifted()) {
            findings.add(Finding.inHex(
                    Finding.Kind.OFF_GRID,
                    grid,
                    0,
                    "At hex " + grid.id(0) + " the drawing lies " + offset(fit) + " its place. Add " + fit.metresX()
                            + " m to X min and X max, and " + fit.metresY() + " m to Y min and Y max."));
        }
        return findings;
    }

    /** What there is to say of the grid besides the findings. */
    static String remark(GridFit fit) {
        if (fit.outcome() == GridFit.Outcome.TOO_LITTLE) {
            return "The bitmap has too little to tell whether it lies on the grid. That takes roads or streams in "
                    + "several directions, or the grid drawn over the bare elevations.";
        } else if (!fit.isClose()) {
            return "Single hexes are checked once the drawing lies on the grid.";
        }
        return fit.isShifted()
                ? "The scale is right."
                : "The drawing lies on the grid, to within "
                        + Wording.count(Math.hypot(fit.offsetX(), fit.offsetY()) <= 1 ? 1 : 2, "pixel")
                        + ", and its scale is right.";
    }

    private static String offset(GridFit fit) {
        return NumberLabels.rounded(Math.abs(fit.offsetX()), 1) + " pixels to the "
                + (fit.offsetX() < 0 ? "left" : "right") + " of and " + NumberLabels.rounded(Math.abs(fit.offsetY()), 1)
                + (fit.offsetY() < 0 ? " above" : " below");
    }
}

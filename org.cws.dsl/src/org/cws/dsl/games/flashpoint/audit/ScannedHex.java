package org.cws.dsl.games.flashpoint.audit;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What the scanner should make of one hex.
 *
 * @param level from 0; nothing if no elevation colour shows
 * @param rival another level that has nearly as many pixels
 * @param ground its kinds of ground, the largest share first
 */
public record ScannedHex(int id, OptionalInt level, OptionalInt altitude, OptionalInt rival, List<Share> ground) {
    /** A row's pixels in a hex, and its share from 0 to 1 of all the pixels times their weights. */
    public record Share(ScanRow row, int pixels, double share) {}

    /** The mean of the rows that have the value, by their shares; NaN if none has. */
    public double estimate(Estimate estimate) {
        double sum = 0;
        double shares = 0;
        for (Share part : ground) {
            double value = part.row.value(estimate);
            if (!Double.isNaN(value)) {
                sum += value * part.share;
                shares += part.share;
            }
        }
        return sum / shares;
    }

    Optional<ScanRow> mainGround() {
        return ground.isEmpty() ? Optional.empty() : Optional.of(ground.get(0).row);
    }

    String levelInWords() {
        return level.isPresent() ? Integer.toString(level.getAsInt()) : "none";
    }
}

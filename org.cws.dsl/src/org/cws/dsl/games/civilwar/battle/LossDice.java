package org.cws.dsl.games.civilwar.battle;

/**
 * The game's throw for a loss: the sum of twelve random numbers, less 5.5, times the deviation. Since that sum averages
 * 6, losses lie half a deviation above their nominal mean.
 */
final class LossDice {
    private static final int THROWS = 12;
    private static final double OFFSET = 5.5;
    /** Fewer than one sum in 100,000 lies farther from 6, and those count as the outermost face. */
    private static final double REACH = 4;

    private static final double FACTORIAL = 479_001_600;

    private final int lowest;
    private final int stride;
    private final double[] chances;

    /** In a large battle one face stands for several losses, which bounds the work. */
    LossDice(int mean, int variance) {
        double deviation = Math.sqrt(variance);
        stride = 1 + 2 * (int) (deviation / 6);
        lowest = (int) Math.round(mean + (THROWS / 2.0 - OFFSET - REACH) * deviation);
        chances = new double[1 + (int) Math.ceil(2 * REACH * deviation / stride)];
        double below = 0;
        for (int face = 0; face < chances.length; face++) {
            double upTo =
                    face == chances.length - 1 ? 1 : sumBelow((loss(face) + stride / 2.0 - mean) / deviation + OFFSET);
            chances[face] = upTo - below;
            below = upTo;
        }
    }

    int faces() {
        return chances.length;
    }

    int loss(int face) {
        return lowest + face * stride;
    }

    double chance(int face) {
        return chances[face];
    }

    /** The Irwin-Hall distribution. */
    private static double sumBelow(double sum) {
        if (sum > THROWS / 2.0) {
            return 1 - sumBelow(THROWS - sum);
        }
        double total = 0;
        double signedBinomial = 1;
        for (int k = 0; k < sum; k++) {
            double cube = (sum - k) * (sum - k) * (sum - k);
            total += signedBinomial * cube * cube * cube * cube;
            signedBinomial *= -(THROWS - k) / (k + 1.0);
        }
        return total / FACTORIAL;
    }
}

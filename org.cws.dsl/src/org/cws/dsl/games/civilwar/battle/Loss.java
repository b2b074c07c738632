package org.cws.dsl.games.civilwar.battle;

/** How likely an army is to lose each number of men in a battle. */
public final class Loss {
    static final int MEN = 100;
    private static final double TAIL = 0.05;

    /** By hundreds of men. A battle always leaves a hundred. */
    private final double[] chances;

    Loss(int strength) {
        chances = new double[strength];
    }

    void add(int hundreds, double chance) {
        chances[Math.max(0, Math.min(chances.length - 1, hundreds))] += chance;
    }

    public double mean() {
        double sum = 0;
        for (int hundreds = 0; hundreds < chances.length; hundreds++) {
            sum += hundreds * chances[hundreds];
        }
        return MEN * sum;
    }

    /** The mean to the nearest hundred, as the game counts men. */
    public long usual() {
        return MEN * Math.round(mean() / MEN);
    }

    public double deviation() {
        double mean = mean();
        double sum = 0;
        for (int hundreds = 0; hundreds < chances.length; hundreds++) {
            sum += (MEN * hundreds - mean) * (MEN * hundreds - mean) * chances[hundreds];
        }
        return Math.sqrt(sum);
    }

    /** At least nine battles in ten cost from this many men to {@link #high}. */
    public int low() {
        return quantile(TAIL);
    }

    public int high() {
        return quantile(1 - TAIL);
    }

    private int quantile(double share) {
        int hundreds = 0;
        double sum = chances[0];
        while (sum < share && hundreds < chances.length - 1) {
            sum += chances[++hundreds];
        }
        return MEN * hundreds;
    }
}

package org.cws.dsl.games.civilwar.story;

import java.util.Optional;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;

/**
 * The mean of some games, and how far that of all possible games may lie from it.
 *
 * @param margin half of Student's 95% interval
 */
public record MeanInterval(double mean, double margin) {
    /** Fewer games may agree by chance, and so look more certain than they are. */
    public static final int LEAST_GAMES = 8;

    private static final double UPPER_QUANTILE = 0.975;

    /** Nothing if the games are too few. */
    static Optional<MeanInterval> of(double[] games) {
        if (games.length < LEAST_GAMES) {
            return Optional.empty();
        }
        double errors = new TDistribution(games.length - 1).inverseCumulativeProbability(UPPER_QUANTILE);
        return Optional.of(
                new MeanInterval(StatUtils.mean(games), errors * Math.sqrt(StatUtils.variance(games) / games.length)));
    }

    public double low() {
        return mean - margin;
    }

    public double high() {
        return mean + margin;
    }
}

package org.cws.dsl.games.battleground.table.schema;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One side's results for the rolls of a row, scaled and spread over another number of rolls. Each new roll covers a
 * stretch of the old ones, and is due their mean. Rounding each alone would lose the small losses, so the row's total
 * is rounded once, and shared out by the largest remainders.
 */
final class ScaledRolls {
    static final int FATIGUE = -1;

    private final ScaleFactor perPart;
    private final int width;

    /** For each new roll, the losses and the fatigue results in its stretch, which has as many parts as the old row has rolls. */
    private final long[] losses;

    private final long[] fatigue;

    ScaledRolls(List<Integer> results, ScaleFactor factor, int width) {
        this.perPart = factor.dividedBy(results.size());
        this.width = width;
        this.losses = new long[width];
        this.fatigue = new long[width];
        for (int part = 0; part < results.size() * width; part++) {
            int result = results.get(part / width);
            losses[part / results.size()] += Math.max(0, result);
            fatigue[part / results.size()] += result == FATIGUE ? 1 : 0;
        }
    }

    List<BigDecimal> results() {
        BigDecimal[] results =
                Arrays.stream(losses).mapToObj(perPart::wholePartOf).toArray(BigDecimal[]::new);
        BigDecimal leftOver = Arrays.stream(results)
                .reduce(perPart.times(Arrays.stream(losses).sum()), BigDecimal::subtract);
        rolls().sorted(Comparator.comparing((Integer roll) -> perPart.remainderOf(losses[roll]))
                        .thenComparing(severity())
                        .reversed())
                .limit(leftOver.longValueExact())
                .forEachOrdered(roll -> results[roll] = results[roll].add(BigDecimal.ONE));
        rolls().filter(roll -> results[roll].signum() == 0)
                .sorted(severity().reversed())
                .limit(perPart.times(Arrays.stream(fatigue).sum())
                        .min(BigDecimal.valueOf(width))
                        .longValue())
                .toList()
                .forEach(roll -> results[roll] = BigDecimal.valueOf(FATIGUE));
        return List.of(results);
    }

    /** Among equals the later roll counts as worse, so that a row that rose still rises. */
    private Comparator<Integer> severity() {
        return Comparator.comparingLong((Integer roll) -> losses[roll])
                .thenComparingLong(roll -> fatigue[roll])
                .thenComparingInt(roll -> roll);
    }

    private Stream<Integer> rolls() {
        return IntStream.range(0, width).boxed();
    }
}

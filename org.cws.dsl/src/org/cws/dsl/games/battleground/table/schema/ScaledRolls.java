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
        int parts = results.size();
        for (int part = 0; part < parts * width; ) {
            // Up to where the old roll or the new one ends.
            int length = Math.min(width - part % width, parts - part % parts);
            int result = results.get(part / width);
            losses[part / parts] += (long) Math.max(0, result) * length;
            fatigue[part / parts] += result == FATIGUE ? length : 0;
            part += length;
        }
    }

    List<BigDecimal> results() {
        BigDecimal[] results =
                Arrays.stream(losses).mapToObj(perPart::wholePartOf).toArray(BigDecimal[]::new);
        BigDecimal leftOver = Arrays.stream(results)
                .reduce(perPart.times(Arrays.stream(losses).sum()), BigDecimal::subtract);
        BigDecimal[] remainders = new BigDecimal[width];
        Arrays.setAll(remainders, roll -> perPart.remainderOf(losses[roll], results[roll]));
        rolls().sorted(Comparator.comparing((Integer roll) -> remainders[roll])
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

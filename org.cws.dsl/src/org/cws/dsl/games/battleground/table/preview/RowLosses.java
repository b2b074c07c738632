package org.cws.dsl.games.battleground.table.preview;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.ToIntFunction;
import org.cws.dsl.draw.NumberLabels;
import org.cws.dsl.games.battleground.model.FireRow;
import org.cws.dsl.games.battleground.model.Losses;
import org.cws.dsl.games.battleground.model.MeleeRow;
import org.cws.dsl.games.battleground.model.ParameterTable;

/** The men lost on one row of a results table, when each roll is as likely as any other. */
public record RowLosses(double mean, long least, long most) {
    public static RowLosses fire(FireRow row, ParameterTable table) {
        return of(row.getResults(), points -> points, menPerPoint(table));
    }

    public static RowLosses melee(MeleeRow row, ToIntFunction<Losses> side, ParameterTable table) {
        return of(row.getResults(), side, menPerPoint(table));
    }

    static int menPerPoint(ParameterTable table) {
        return Math.max(0, table.getStacking().getIncrement());
    }

    /** A result below 0 is taken as fatigue without loss. */
    private static <T> RowLosses of(List<T> results, ToIntFunction<T> points, int menPerPoint) {
        IntSummaryStatistics lost = results.stream()
                .mapToInt(result -> Math.max(0, points.applyAsInt(result)))
                .summaryStatistics();
        return results.isEmpty()
                ? new RowLosses(0, 0, 0)
                : new RowLosses(
                        lost.getAverage() * menPerPoint,
                        (long) lost.getMin() * menPerPoint,
                        (long) lost.getMax() * menPerPoint);
    }

    String inWords() {
        return NumberLabels.rounded(mean, 1) + " men on average (" + NumberLabels.range(least, most) + ")";
    }
}

package org.cws.dsl.games.civilwar.events.odds;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cws.dsl.games.civilwar.events.schema.Conditions;
import org.cws.dsl.games.civilwar.events.schema.EventSchema;
import org.cws.dsl.games.civilwar.model.EventTable;
import org.cws.dsl.games.civilwar.model.FactorKind;
import org.cws.dsl.games.civilwar.model.Subject;
import org.cws.dsl.schema.Property;
import org.cws.dsl.text.Sourced;

/**
 * The years that events are for. The file does not say them.
 *
 * @param stated whether the source does; if not, they are a guess from the years that the events name
 */
public record WarYears(int first, int last, boolean stated) {
    public static final int MOST = 100;

    private static final int USUAL_FIRST = 1861;
    private static final int USUAL_LENGTH = 5;
    private static final int LATEST = 9999;

    public static WarYears of(EventTable table) {
        Optional<Integer> first = given(table, EventSchema.FIRST_YEAR);
        Optional<Integer> last = given(table, EventSchema.LAST_YEAR);
        if (first.isPresent() && last.isPresent() && canSpan(first.get(), last.get())) {
            return new WarYears(first.get(), last.get(), true);
        }
        List<Integer> named = Conditions.allOf(table).stream()
                .filter(condition -> condition.getSubject() == Subject.YEAR)
                .flatMap(condition -> plausible(condition.getThreshold().doubleValue()))
                .sorted()
                .toList();
        int from = first.or(() -> table.getChance().stream()
                        .filter(factor -> factor.getKind() == FactorKind.YEAR
                                && factor.getNumber().signum() > 0)
                        .flatMap(factor -> plausible(factor.getNumber().doubleValue() + 1))
                        .findFirst())
                .or(() -> named.stream().findFirst())
                .orElse(USUAL_FIRST);
        int to = last.filter(year -> canSpan(from, year))
                .orElse(named.stream().filter(year -> canSpan(from, year)).reduce(from + USUAL_LENGTH - 1, Math::max));
        return new WarYears(from, to, false);
    }

    public static boolean canSpan(int first, int last) {
        return first <= last && last - first < MOST;
    }

    private static Optional<Integer> given(EventTable table, Property<Integer> year) {
        return year.find(table).filter(year::accepts).map(Sourced::value);
    }

    private static Stream<Integer> plausible(double year) {
        return year >= 1 && year <= LATEST ? Stream.of((int) year) : Stream.empty();
    }

    public IntStream all() {
        return IntStream.rangeClosed(first, last);
    }

    /** "1861 to 1865". */
    @Override
    public String toString() {
        return first == last ? Integer.toString(first) : first + " to " + last;
    }
}

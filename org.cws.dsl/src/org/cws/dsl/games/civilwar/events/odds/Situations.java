package org.cws.dsl.games.civilwar.events.odds;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cws.dsl.games.civilwar.model.Condition;
import org.cws.dsl.games.civilwar.model.Subject;

/** One situation of each kind that some conditions tell apart, so that trying these is trying all. */
public record Situations(List<Integer> years, List<Integer> months, List<Integer> cities, List<Integer> realism) {
    public static final int HALF_OF_THE_CITIES = 20;

    private static final int MONTHS = 12;

    /** Each list begins with the most ordinary value: realism on, and half of the cities. */
    public static Situations of(List<Condition> conditions, WarYears years) {
        IntStream nearThresholds = conditions.stream()
                .filter(condition -> condition.getSubject() == Subject.YEAR)
                .mapToInt(condition -> (int) Math.max(
                        2,
                        Math.min(Short.MAX_VALUE - 1, condition.getThreshold().doubleValue())))
                .flatMap(year -> IntStream.rangeClosed(year - 1, year + 1));
        IntStream fromHalf = IntStream.rangeClosed(0, HALF_OF_THE_CITIES)
                .flatMap(gap -> IntStream.of(HALF_OF_THE_CITIES + gap, HALF_OF_THE_CITIES - gap));
        return new Situations(
                years.stated()
                        ? years.all().boxed().toList()
                        : distinct(conditions, Subject.YEAR, IntStream.concat(years.all(), nearThresholds)),
                distinct(conditions, Subject.MONTH, IntStream.rangeClosed(1, MONTHS)),
                distinct(conditions, Subject.CITIES, fromHalf),
                distinct(conditions, Subject.REALISM, IntStream.of(1, 0)));
    }

    private static List<Integer> distinct(List<Condition> conditions, Subject subject, IntStream candidates) {
        List<Condition> tests = conditions.stream()
                .filter(condition -> condition.getSubject() == subject)
                .toList();
        Map<List<Boolean>, Integer> byVerdicts = new LinkedHashMap<>();
        candidates.forEach(value -> byVerdicts.putIfAbsent(
                tests.stream().map(test -> Situation.holds(test, value)).toList(), value));
        return List.copyOf(byVerdicts.values());
    }

    /** Whether some turn can meet all the conditions. */
    public static boolean canHold(List<Condition> conditions, WarYears years) {
        return of(conditions, years).all().anyMatch(situation -> situation.odds(conditions) > 0);
    }

    public Stream<Situation> all() {
        return years.stream().flatMap(year -> months.stream().flatMap(month -> cities.stream()
                .flatMap(held -> realism.stream().map(setting -> new Situation(year, month, held, setting)))));
    }
}

package org.cws.dsl.games.civilwar.events.odds;

import java.util.List;
import org.cws.dsl.games.civilwar.model.Condition;
import org.cws.dsl.games.civilwar.model.Relation;

/**
 * What conditions can see of a turn.
 *
 * @param cities those of the side that an event favors
 * @param realism 1 if it is on, else 0
 */
public record Situation(int year, int month, int cities, int realism) {
    /** The months of a year's turns, from the first January on. */
    public static final List<Integer> TURNS = List.of(1, 3, 5, 7, 9, 11);

    /** The following turn, if nothing else changes. */
    public Situation next() {
        boolean lastOfYear = month >= TURNS.get(TURNS.size() - 1);
        return new Situation(lastOfYear ? year + 1 : year, lastOfYear ? 1 : month + 2, cities, realism);
    }

    /** How often conditions all hold, from 0 to 1, leaving 'once' aside. */
    public double odds(List<Condition> conditions) {
        double odds = 1;
        for (Condition condition : conditions) {
            odds *= odds(condition);
        }
        return odds;
    }

    private double odds(Condition condition) {
        return switch (condition.getSubject()) {
            case YEAR -> holds(condition, year) ? 1 : 0;
            case MONTH -> holds(condition, month) ? 1 : 0;
            case CITIES -> holds(condition, cities) ? 1 : 0;
            case REALISM -> holds(condition, realism) ? 1 : 0;
            case ROLL ->
                roll(
                        condition.getRelation(),
                        Math.max(0, Math.min(1, condition.getThreshold().doubleValue())));
            case ONCE -> 1;
        };
    }

    static boolean holds(Condition condition, int value) {
        double threshold = condition.getThreshold().doubleValue();
        return switch (condition.getRelation()) {
            case IS -> value == threshold;
            case ABOVE -> value > threshold;
            case BELOW -> value < threshold;
            case AT_LEAST -> value >= threshold;
            case AT_MOST -> value <= threshold;
        };
    }

    private static double roll(Relation relation, double below) {
        return switch (relation) {
            case IS -> 0;
            case BELOW, AT_MOST -> below;
            case ABOVE, AT_LEAST -> 1 - below;
        };
    }
}

package org.cws.dsl.games.civilwar.events.model;

import java.util.List;
import org.cws.dsl.games.civilwar.events.values.Condition;
import org.cws.dsl.games.civilwar.events.values.Relation;
import org.cws.dsl.games.civilwar.events.values.Subject;
import org.cws.dsl.text.Sourced;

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
    public double odds(List<Sourced<Condition>> conditions) {
        double odds = 1;
        for (Sourced<Condition> condition : conditions) {
            odds *= odds(condition.value());
        }
        return odds;
    }

    private double odds(Condition condition) {
        double threshold = condition.threshold().doubleValue();
        return switch (condition.subject()) {
            case YEAR -> certain(condition.relation().holds(year, threshold));
            case MONTH -> certain(condition.relation().holds(month, threshold));
            case CITIES -> certain(condition.relation().holds(cities, threshold));
            case REALISM -> certain(condition.relation().holds(realism, threshold));
            case ROLL -> roll(condition.relation(), Math.max(0, Math.min(1, threshold)));
            case ONCE -> 1;
        };
    }

    private static double certain(boolean holds) {
        return holds ? 1 : 0;
    }

    private static double roll(Relation relation, double below) {
        return switch (relation) {
            case IS -> 0;
            case BELOW, AT_MOST -> below;
            case ABOVE, AT_LEAST -> 1 - below;
        };
    }

    public static boolean tests(List<Sourced<Condition>> conditions, Subject subject) {
        return conditions.stream().anyMatch(condition -> condition.value().subject() == subject);
    }
}

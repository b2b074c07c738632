package org.cws.dsl.games.civilwar.events.odds;

import java.util.stream.IntStream;
import org.cws.dsl.games.civilwar.events.schema.EventSchema;
import org.cws.dsl.games.civilwar.model.EventTable;
import org.cws.dsl.games.civilwar.model.Factor;

/** How often a turn without an announcement tries a side's list of events. */
public final class TurnChance {
    /** Of the balance setting, and so of the weight. */
    public static final int HIGHEST_WEIGHT = 5;

    private TurnChance() {}

    /** From 0 to 1. */
    public static double of(EventTable table, int year, int balance, int weight) {
        double product = 1;
        for (Factor factor : table.getChance()) {
            double number = factor.getNumber().doubleValue();
            product *= switch (factor.getKind()) {
                case NUMBER -> number;
                case WEIGHT -> weight;
                case YEAR -> year - number;
                case BALANCE -> balance - number;
            };
        }
        double highest = EventSchema.HIGHEST_CHANCE
                .find(table)
                .map(share -> share.value().doubleValue())
                .orElse(1.0);
        return Math.max(
                0,
                Math.min(Math.min(1, highest), product + table.getExtraChance().doubleValue()));
    }

    /** The weight at a balance, unless the player is the Rebels. For them it is the balance itself. */
    public static int unionWeight(int balance) {
        return HIGHEST_WEIGHT + 1 - balance;
    }

    /** Whether any setting gives a year random events. */
    public static boolean existsIn(EventTable table, int year) {
        return IntStream.rangeClosed(1, HIGHEST_WEIGHT)
                .anyMatch(balance ->
                        of(table, year, balance, balance) > 0 || of(table, year, balance, unionWeight(balance)) > 0);
    }
}

package org.cws.dsl.games.civilwar.events.values;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;
import org.cws.dsl.text.Sourced;

/**
 * One test that an event must pass.
 *
 * @param threshold as the file holds it: a roll runs from 0 to 1, and January is 1
 */
public record Condition(Subject subject, Relation relation, BigDecimal threshold) {
    public static final Condition ONCE = new Condition(Subject.ONCE, Relation.IS, BigDecimal.ZERO);
    public static final Condition ALWAYS = new Condition(Subject.MONTH, Relation.AT_LEAST, BigDecimal.ONE);

    public Condition {
        threshold = threshold.stripTrailingZeros();
    }

    /** The roll that passes so often. */
    public static Condition chance(BigDecimal share) {
        return new Condition(Subject.ROLL, Relation.AT_MOST, share);
    }

    public boolean isChance() {
        return subject == Subject.ROLL && relation == Relation.AT_MOST;
    }

    /** A list as the file holds it. */
    public static String stored(List<Sourced<Condition>> conditions) {
        return conditions.stream().map(condition -> condition.value().stored()).collect(Collectors.joining(", "));
    }

    private String stored() {
        return subject == Subject.ONCE
                ? subject.word()
                : subject.word() + " " + relation.stored() + " " + FileNumbers.spell(threshold);
    }
}

package org.cws.dsl.games.civilwar.events.values;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One of the numbers whose product is a turn's chance of an event.
 *
 * @param number the factor itself, or what is taken from the year or the balance
 */
public record Factor(Kind kind, BigDecimal number) {
    /** What a factor follows. */
    public enum Kind {
        NUMBER,
        WEIGHT,
        YEAR,
        BALANCE
    }

    public static final Factor WEIGHT = new Factor(Kind.WEIGHT, BigDecimal.ZERO);

    public Factor {
        number = number.stripTrailingZeros();
    }

    public double in(int year, int balance, int weight) {
        return switch (kind) {
            case NUMBER -> number.doubleValue();
            case WEIGHT -> weight;
            case YEAR -> year - number.doubleValue();
            case BALANCE -> balance - number.doubleValue();
        };
    }

    /** A product as the file holds it. */
    public static String stored(List<Factor> factors) {
        return factors.stream().map(Factor::stored).collect(Collectors.joining(" x "));
    }

    private String stored() {
        return switch (kind) {
            case NUMBER -> FileNumbers.spell(number);
            case WEIGHT -> "weight";
            case YEAR -> less("year");
            case BALANCE -> less("difficulty");
        };
    }

    private String less(String variable) {
        return number.signum() == 0 ? variable : "(" + variable + " - " + FileNumbers.spell(number) + ")";
    }
}

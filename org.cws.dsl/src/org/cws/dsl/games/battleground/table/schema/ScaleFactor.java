package org.cws.dsl.games.battleground.table.schema;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.cws.dsl.tree.Literal;

/** What 'scale' multiplies by. It is kept as a fraction, so that a third is exact. */
record ScaleFactor(BigDecimal numerator, BigDecimal denominator) {
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    static ScaleFactor percent(BigDecimal percent) {
        return new ScaleFactor(percent, HUNDRED);
    }

    ScaleFactor dividedBy(int divisor) {
        return new ScaleFactor(numerator, denominator.multiply(BigDecimal.valueOf(divisor)));
    }

    /** Rounded half up. */
    BigDecimal times(long number) {
        return numerator.multiply(BigDecimal.valueOf(number)).divide(denominator, 0, RoundingMode.HALF_UP);
    }

    BigDecimal wholePartOf(long number) {
        return numerator.multiply(BigDecimal.valueOf(number)).divide(denominator, 0, RoundingMode.FLOOR);
    }

    /** What the whole part leaves over, in parts of the denominator. */
    BigDecimal remainderOf(long number, BigDecimal wholePart) {
        return numerator.multiply(BigDecimal.valueOf(number)).subtract(wholePart.multiply(denominator));
    }

    /** A cost or a fire value, for which 0 has a meaning of its own, and so is neither changed nor reached. */
    BigDecimal keepingAboveZero(int number) {
        return number > 0 ? times(number).max(BigDecimal.ONE) : BigDecimal.valueOf(number);
    }

    Literal spelling() {
        return denominator.equals(HUNDRED)
                ? Literal.quantity(numerator.toPlainString(), "%")
                : Literal.of(
                        Literal.Kind.FRACTION,
                        Literal.quantity(numerator.toPlainString(), ""),
                        Literal.quantity(denominator.toPlainString(), ""));
    }
}

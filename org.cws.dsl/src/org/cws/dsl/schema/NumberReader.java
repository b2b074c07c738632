package org.cws.dsl.schema;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** Reads the numbers in a statement exactly. */
public final class NumberReader {
    private static final int MOST_DIGITS = 40;
    private static final int DIGITS_OF_ANY_INT = 9;

    private static final Map<String, Integer> SECONDS = Map.of("s", 1, "min", 60, "h", 3600);

    private NumberReader() {}

    /** The only value of a statement, which must be of a kind. */
    public static Literal single(Node statement, Literal.Kind kind, ValueType<?> type) throws InvalidValue {
        if (statement.values().size() != 1 || !statement.values().get(0).is(kind)) {
            throw InvalidValue.expected(statement, type.describe());
        }
        return statement.values().get(0);
    }

    /** A number with the digits that were written, whatever its unit. */
    public static BigDecimal decimal(Literal number) throws InvalidValue {
        if (number.text().length() > MOST_DIGITS) {
            throw tooLarge(number);
        }
        return new BigDecimal(number.text().replace("_", ""));
    }

    /** A whole number, whatever its unit. */
    public static int whole(Literal number) throws InvalidValue {
        return steps(number, 1);
    }

    /** The same with its place. */
    public static Sourced<Integer> placedWhole(Literal number) throws InvalidValue {
        return Sourced.of(whole(number), number.span());
    }

    /** How many whole steps make a number, as 400 steps of 100 make 40_000 men. */
    public static int steps(Literal number, int step) throws InvalidValue {
        String text = number.text();
        if (step == 1 && text.length() <= DIGITS_OF_ANY_INT && text.indexOf('.') < 0 && text.indexOf('_') < 0) {
            return Integer.parseInt(text);
        }
        BigDecimal value = decimal(number);
        BigDecimal below = value.divide(BigDecimal.valueOf(step), 0, RoundingMode.FLOOR);
        if (below.toBigInteger().bitLength() >= Integer.SIZE) {
            throw tooLarge(number);
        }
        long lower = below.longValue() * step;
        if (BigDecimal.valueOf(lower).compareTo(value) != 0) {
            String down = Literal.spelt(Wording.grouped(lower), number.unit());
            String up = Literal.spelt(Wording.grouped(lower + step), number.unit());
            String rule = step == 1 ? "a whole number" : "a multiple of " + step;
            throw new InvalidValue(LanguageCodes.INEXACT_VALUE
                    .at(
                            number.span(),
                            number.span().text() + " is not " + rule
                                    + (SECONDS.containsKey(number.unit()) ? " in " + number.unit() : "")
                                    + ", so the game cannot store it")
                    .note(step == 1 ? "the game keeps no fractions here" : "the game counts in steps of " + step)
                    .rewriteAs(down, up));
        }
        return below.intValue();
    }

    /** Insists on a unit, or on none if it is empty. A time in another unit is converted. */
    public static Literal inUnit(Node statement, Literal number, String unit) throws InvalidValue {
        if (number.unit().equals(unit)) {
            return number;
        }
        if (SECONDS.containsKey(unit) && SECONDS.containsKey(number.unit())) {
            BigDecimal converted = decimal(number)
                    .multiply(BigDecimal.valueOf(SECONDS.get(number.unit())))
                    .divide(BigDecimal.valueOf(SECONDS.get(unit)), MathContext.DECIMAL64);
            return new Literal(
                    number.kind(), converted.stripTrailingZeros().toPlainString(), unit, List.of(), number.span());
        }
        String mended = Literal.spelt(number.text(), unit);
        String problem = unit.isEmpty() ? " takes no unit" : " needs the unit '" + unit + "'";
        throw new InvalidValue(LanguageCodes.WRONG_UNIT
                .at(number.span(), statement.member().keyword() + problem)
                .rewriteAs(mended));
    }

    private static InvalidValue tooLarge(Literal number) {
        return new InvalidValue(LanguageCodes.OUT_OF_RANGE.at(
                number.span(),
                "the number " + Wording.quoted(number.spelling())
                        + " has too many digits for any of the games' files"));
    }
}

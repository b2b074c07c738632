package org.cws.dsl.schema;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** A whole number in the author's unit, held as the file counts it. */
public final class Amount extends ValueType<Integer> {

    public static final Amount PLAIN = of("");
    public static final Amount PERCENT = of("%");

    private final int step;

    /** The step is how many of the unit make one in the file. */
    public Amount(String unit, int step) {
        super(inWords(unit) + (step == 1 ? "" : " in steps of " + step), 1);
        countIn(unit);
        this.step = step;
    }

    public static Amount of(String unit) {
        return new Amount(unit, 1);
    }

    public int step() {
        return step;
    }

    @Override
    public Integer read(Node statement) throws InvalidValue {
        return NumberReader.steps(
                NumberReader.inUnit(statement, NumberReader.single(statement, Literal.Kind.NUMBER, this), unit()),
                step);
    }

    @Override
    public Optional<String> respelt(String written) {
        return MiswrittenNumbers.whole(written, unit()).or(() -> inAnotherScale(written));
    }

    /** A share as a fraction of one, or a size as the game's file counts it: 0.12 is 12%, and 355 is 35_500 men. */
    private Optional<String> inAnotherScale(String written) {
        if ("%".equals(unit()) && written.matches("0[.,]\\d\\d?")) {
            return Optional.of(show(
                    new BigDecimal(written.replace(',', '.')).movePointRight(2).intValue()));
        }
        return step > 1 && written.matches("\\d{1,3}") && Integer.parseInt(written) % step != 0
                ? Optional.of(show(Integer.parseInt(written)))
                : Optional.empty();
    }

    @Override
    public List<Literal> write(Integer value) {
        long amount = (long) value * step;
        return List.of(
                Literal.quantity("men".equals(unit()) ? Wording.grouped(amount) : Long.toString(amount), unit()));
    }

    private static String inWords(String unit) {
        return switch (unit) {
            case "" -> "a whole number";
            case "%" -> "a percentage";
            case "m" -> "a number of metres (m)";
            case "h" -> "a number of hours (h)";
            case "min" -> "a number of minutes (min)";
            default -> "a number of " + unit;
        };
    }

    @Override
    public Optional<String> stored(Integer value) {
        return step == 1 ? Optional.empty() : Optional.of(value + (step == 100 ? " hundreds" : " steps of " + step));
    }
}

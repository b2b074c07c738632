package org.cws.dsl.schema;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** A number that may have a fraction, and that keeps the digits as they were written. */
public record Decimal(String unit) implements ValueType<BigDecimal> {
    public static final Decimal PLAIN = new Decimal("");

    @Override
    public BigDecimal read(Node statement) throws InvalidValue {
        return NumberReader.decimal(
                NumberReader.inUnit(statement, NumberReader.single(statement, Literal.Kind.NUMBER, this), unit));
    }

    @Override
    public Optional<String> respelt(String written) {
        return MiswrittenNumbers.decimal(written, unit);
    }

    @Override
    public List<Literal> write(BigDecimal value) {
        return List.of(Literal.quantity(value.toPlainString(), unit));
    }

    @Override
    public String describe() {
        return unit.isEmpty() ? "a number" : "a number with the unit " + unit;
    }

    @Override
    public BigDecimal example() {
        return BigDecimal.ONE;
    }

    @Override
    public List<String> units() {
        return unit.isEmpty() ? List.of() : List.of(unit);
    }
}

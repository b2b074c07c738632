package org.cws.dsl.schema;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** A number that may have a fraction, and that keeps the digits as they were written. */
public final class Decimal extends ValueType<BigDecimal> {

    public static final Decimal PLAIN = new Decimal("");

    public Decimal(String unit) {
        super(unit.isEmpty() ? "a number" : "a number with the unit " + unit, BigDecimal.ONE);
        countIn(unit);
    }

    @Override
    public BigDecimal read(Node statement) throws InvalidValue {
        return NumberReader.decimal(
                NumberReader.inUnit(statement, NumberReader.single(statement, Literal.Kind.NUMBER, this), unit()));
    }

    @Override
    public Optional<String> respelt(String written) {
        return MiswrittenNumbers.decimal(written, unit());
    }

    @Override
    public List<Literal> write(BigDecimal value) {
        return List.of(Literal.quantity(value.toPlainString(), unit()));
    }
}

package org.cws.dsl.games.civilwar.events.schema;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.schema.Amount;
import org.cws.dsl.schema.Decimal;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.NumberReader;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** A number in the author's unit, held as the file counts it. */
public final class Measure extends ValueType<BigDecimal> {
    public static final Measure PLAIN = new Measure("", "a number", 0, "1");
    /** 20% is 0.2. */
    public static final Measure SHARE = new Measure("%", "a percentage", 0, "0.01");
    /** 10% more is a factor of 1.1. */
    public static final Measure GROWTH = new Measure("%", "a percentage", 1, "0.01");
    /** 10% less is a factor of 0.9. */
    public static final Measure LOSS = new Measure("%", "a percentage", 1, "-0.01");
    /** 10_000 men are 100. */
    public static final Measure MEN = new Measure("men", "a number of men", 0, "0.01");

    private static final int DIGITS_OF_ANY_LONG = 18;

    private final BigDecimal base;
    private final BigDecimal step;

    /** The file holds the base, and a step for each unit. */
    private Measure(String unit, String description, int base, String step) {
        super(description, BigDecimal.ONE);
        countIn(unit);
        this.base = BigDecimal.valueOf(base);
        this.step = new BigDecimal(step);
    }

    @Override
    public BigDecimal read(Node statement) throws InvalidValue {
        return read(statement, NumberReader.single(statement, Literal.Kind.NUMBER, this));
    }

    /** Reads one of a statement's several numbers. */
    BigDecimal read(Node statement, Literal number) throws InvalidValue {
        Optional<String> meant = number.unit().isEmpty() ? asInTheFile(number.text()) : Optional.empty();
        if (meant.isPresent()) {
            throw new InvalidValue(LanguageCodes.WRONG_UNIT
                    .at(number.span(), statement.member().keyword() + " needs the unit '" + unit() + "'")
                    .rewriteAs(meant.get()));
        }
        BigDecimal written = NumberReader.decimal(NumberReader.inUnit(statement, number, unit()));
        BigDecimal stored = base.add(written.multiply(step));
        if (!FileNumbers.fits(stored)) {
            throw new InvalidValue(FileNumbers.tooLong(number.span()));
        }
        return stored.stripTrailingZeros();
    }

    @Override
    public List<Literal> write(BigDecimal stored) {
        return List.of(literal(stored));
    }

    Literal literal(BigDecimal stored) {
        String digits = FileNumbers.spell(stored.subtract(base).divide(step));
        boolean grouped = this == MEN && !digits.contains(".") && digits.length() <= DIGITS_OF_ANY_LONG;
        return Literal.quantity(grouped ? Wording.grouped(Long.parseLong(digits)) : digits, unit());
    }

    @Override
    public Optional<String> respelt(String written) {
        return this == MEN
                ? Amount.of(unit()).respelt(written)
                : asInTheFile(written).or(() -> new Decimal(unit()).respelt(written));
    }

    /** Someone who knows the file writes 0.2 for 20%, and 0.9 for a loss of 10%. */
    private Optional<String> asInTheFile(String written) {
        return "%".equals(unit()) && written.matches("[01]?\\.\\d{1,6}")
                ? Optional.of(show(new BigDecimal(written)))
                : Optional.empty();
    }

    @Override
    public Optional<String> stored(BigDecimal stored) {
        String number = (base.signum() > 0 ? "a factor of " : "") + FileNumbers.spell(stored);
        return this == PLAIN ? Optional.empty() : Optional.of(this == MEN ? number + " hundreds" : number);
    }

    @Override
    public boolean multiplies() {
        return this == GROWTH;
    }
}

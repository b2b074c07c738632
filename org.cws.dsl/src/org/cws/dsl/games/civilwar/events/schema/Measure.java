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
public enum Measure implements ValueType<BigDecimal> {
    PLAIN("", "a number"),
    /** 20% is 0.2. */
    SHARE("%", "a percentage"),
    /** 10% more is a factor of 1.1. */
    GROWTH("%", "a percentage"),
    /** 10% less is a factor of 0.9. */
    LOSS("%", "a percentage"),
    /** 10_000 men are 100. */
    MEN("men", "a number of men");

    private static final int DIGITS_OF_ANY_LONG = 18;

    private final String unit;
    private final String description;

    Measure(String unit, String description) {
        this.unit = unit;
        this.description = description;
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
                    .at(number.span(), statement.member().keyword() + " needs the unit '" + unit + "'")
                    .rewriteAs(meant.get()));
        }
        BigDecimal written = NumberReader.decimal(NumberReader.inUnit(statement, number, unit));
        BigDecimal stored =
                switch (this) {
                    case PLAIN -> written;
                    case SHARE, MEN -> written.movePointLeft(2);
                    case GROWTH -> BigDecimal.ONE.add(written.movePointLeft(2));
                    case LOSS -> BigDecimal.ONE.subtract(written.movePointLeft(2));
                };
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
        String digits = FileNumbers.spell(
                switch (this) {
                    case PLAIN -> stored;
                    case SHARE, MEN -> stored.movePointRight(2);
                    case GROWTH -> stored.subtract(BigDecimal.ONE).movePointRight(2);
                    case LOSS -> BigDecimal.ONE.subtract(stored).movePointRight(2);
                });
        boolean grouped = this == MEN && !digits.contains(".") && digits.length() <= DIGITS_OF_ANY_LONG;
        return Literal.quantity(grouped ? Wording.grouped(Long.parseLong(digits)) : digits, unit);
    }

    @Override
    public Optional<String> respelt(String written) {
        return this == MEN
                ? Amount.of(unit).respelt(written)
                : asInTheFile(written).or(() -> new Decimal(unit).respelt(written));
    }

    /** Someone who knows the file writes 0.2 for 20%, and 0.9 for a loss of 10%. */
    private Optional<String> asInTheFile(String written) {
        return "%".equals(unit) && written.matches("[01]?\\.\\d{1,6}")
                ? Optional.of(show(new BigDecimal(written)))
                : Optional.empty();
    }

    @Override
    public String describe() {
        return description;
    }

    @Override
    public BigDecimal example() {
        return BigDecimal.ONE;
    }

    @Override
    public List<String> units() {
        return unit.isEmpty() ? List.of() : List.of(unit);
    }

    @Override
    public Optional<String> stored(BigDecimal stored) {
        String number = FileNumbers.spell(stored);
        return switch (this) {
            case PLAIN -> Optional.empty();
            case SHARE -> Optional.of(number);
            case GROWTH, LOSS -> Optional.of("a factor of " + number);
            case MEN -> Optional.of(number + " hundreds");
        };
    }

    @Override
    public boolean multiplies() {
        return this == GROWTH;
    }
}

package org.cws.dsl.games.civilwar.scenario.schema;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.cws.dsl.schema.Amount;
import org.cws.dsl.schema.Decimal;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** A knob's value in the author's unit, held as TUNING.DAT has it. */
public final class KnobType extends ValueType<BigDecimal> {

    /** As the game's own file writes it, perhaps without a digit before the point. */
    private static final Pattern BARE_NUMBER = Pattern.compile("\\d{1,9}|\\d{0,9}\\.\\d{1,9}");

    private final Measure measure;

    /** The example is the knob's default. */
    KnobType(Measure measure, BigDecimal example) {
        super((measure == Measure.SHARE ? Amount.PERCENT : measure.written).describe(), example);
        measure.written.units().forEach(this::countIn);
        this.measure = measure;
    }

    Measure measure() {
        return measure;
    }

    /** What a knob counts. */
    public enum Measure {
        WHOLE(Amount.PLAIN, 0),
        DECIMAL(Decimal.PLAIN, 0),
        MEN(SideSchema.MEN, 2),
        SHARE(new Decimal("%"), 2);

        private final ValueType<? extends Number> written;
        private final int shift;

        Measure(ValueType<? extends Number> written, int shift) {
            this.written = written;
            this.shift = shift;
        }

        /** Whether the file must hold a whole number. */
        public boolean isWhole() {
            return this == WHOLE || this == MEN;
        }
    }

    /** The one spelling of a number, so that 0.50 equals 0.5. */
    public static BigDecimal plain(BigDecimal number) {
        BigDecimal stripped = number.stripTrailingZeros();
        return stripped.setScale(Math.max(0, stripped.scale()));
    }

    @Override
    public BigDecimal read(Node statement) throws InvalidValue {
        Number number = measure.written.read(statement);
        return number instanceof BigDecimal fraction
                ? plain(fraction.movePointLeft(measure.shift))
                : BigDecimal.valueOf(number.intValue());
    }

    @Override
    public List<Literal> write(BigDecimal value) {
        BigDecimal shown = plain(value.movePointRight(measure.shift));
        boolean grouped = measure == Measure.MEN
                && shown.scale() == 0
                && shown.toBigInteger().bitLength() < Long.SIZE;
        return List.of(Literal.quantity(grouped ? Wording.grouped(shown.longValue()) : shown.toPlainString(), unit()));
    }

    @Override
    public Optional<String> respelt(String written) {
        if (BARE_NUMBER.matcher(written).matches()) {
            return Optional.of(meantBy(new BigDecimal(written)))
                    .filter(meant -> !measure.isWhole() || meant.scale() == 0)
                    .map(this::show);
        }
        return measure.written.respelt(written);
    }

    /** A number without its unit may be copied from the game's file. Of the two readings, the one nearer the default wins. */
    private BigDecimal meantBy(BigDecimal number) {
        BigDecimal inOurUnit = plain(number.movePointLeft(measure.shift));
        boolean copied =
                switch (measure) {
                    case MEN -> inOurUnit.scale() > 0 || distance(number) < distance(inOurUnit);
                    case SHARE -> number.compareTo(BigDecimal.ONE) <= 0 && distance(number) < distance(inOurUnit);
                    default -> true;
                };
        return copied ? plain(number) : inOurUnit;
    }

    private double distance(BigDecimal value) {
        return Math.abs(Math.log(value.doubleValue() / example().doubleValue()));
    }

    @Override
    public Optional<String> stored(BigDecimal value) {
        return Optional.of(value.toPlainString() + (measure == Measure.MEN ? " hundreds" : ""))
                .filter(text -> measure.shift > 0);
    }

    /** The knob's own range decides. */
    @Override
    public boolean multiplies() {
        return true;
    }
}

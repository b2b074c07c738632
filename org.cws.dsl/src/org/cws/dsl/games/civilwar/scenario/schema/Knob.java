package org.cws.dsl.games.civilwar.scenario.schema;

import java.math.BigDecimal;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.schema.Limit;
import org.cws.dsl.schema.Property;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.tree.PrintHint;

/** One of the rule numbers that TUNING.DAT can change. Its values are those of the file, not of the source. */
public final class Knob implements Limit<BigDecimal> {
    private static final String REFUSED = ", so version 1.7 will not load the scenario";

    private final KnobType type;
    private final BigDecimal least;
    private final BigDecimal most;
    private final Property<BigDecimal> property;

    Knob(String name, KnobType type, BigDecimal least, BigDecimal most, String help) {
        this.type = type;
        this.least = least;
        this.most = most;
        // Stating a default overrides the game's shared file, so it is never dropped.
        this.property = new Property<>(name, type, help)
                .orElse(type.example())
                .within(this)
                .printed(PrintHint.STATED);
    }

    public String name() {
        return property.keyword();
    }

    public Property<BigDecimal> property() {
        return property;
    }

    public KnobType.Measure measure() {
        return type.measure();
    }

    public BigDecimal byDefault() {
        return type.example();
    }

    public BigDecimal least() {
        return least;
    }

    public BigDecimal most() {
        return most;
    }

    /** A value as a source says it: "30%". */
    public String show(BigDecimal value) {
        return type.show(value);
    }

    /** A value for a message, in the terms of the file that another stands in: "30%" or "0.3". */
    public String show(BigDecimal value, Sourced<BigDecimal> like) {
        return TuningSchema.isFile(like.origin().path()) ? value.toPlainString() : show(value);
    }

    @Override
    public String range() {
        return show(least) + " to " + show(most);
    }

    @Override
    public Optional<Diagnostic> exceededBy(Sourced<BigDecimal> actual) {
        BigDecimal value = actual.value();
        String subject = name() + " " + show(value, actual);
        boolean above = value.compareTo(most) > 0;
        if (above || value.compareTo(least) < 0) {
            return Optional.of(LanguageCodes.OUT_OF_RANGE
                    .at(
                            actual.origin(),
                            subject
                                    + (above ? " is above the maximum of " : " is below the minimum of ")
                                    + show(above ? most : least, actual)
                                    + REFUSED)
                    .pointer("allowed: " + show(least, actual) + " to " + show(most, actual)));
        }
        return measure().isWhole() && value.scale() > 0
                ? Optional.of(
                        LanguageCodes.INEXACT_VALUE.at(actual.origin(), subject + " is not a whole number" + REFUSED))
                : Optional.empty();
    }

    @Override
    public String toString() {
        return name();
    }
}

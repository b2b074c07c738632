package org.cws.dsl.games.civilwar.scenario.schema;

import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.schema.NumberRange;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.ValueType;
import org.eclipse.emf.ecore.EStructuralFeature;

/** The game keeps nearly every number in 16 bits. */
public final class SixteenBitNumbers {
    public static final NumberRange RANGE = new NumberRange(
            LanguageCodes.OUT_OF_RANGE,
            Short.MIN_VALUE,
            Short.MAX_VALUE,
            "the game cannot count that far, and stops with \"Overflow\"");

    private SixteenBitNumbers() {}

    /** A property whose number may be anything that fits. */
    static Property<Integer> property(EStructuralFeature feature, ValueType<Integer> type, String help) {
        return new Property<>(feature, type, help).within(RANGE.least(), RANGE.most(), RANGE.consequence());
    }

    /** A property whose number fits, and is not below a least one. */
    static Property<Integer> from(
            int least, String consequence, EStructuralFeature feature, ValueType<Integer> type, String help) {
        return new Property<>(feature, type, help)
                .within(least, Integer.MAX_VALUE, consequence)
                .within(least, RANGE.most(), RANGE.consequence());
    }
}

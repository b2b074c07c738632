package org.cws.dsl.games.battleground.table.schema;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.battleground.TableLimits;
import org.cws.dsl.schema.Amount;
import org.cws.dsl.schema.NumberRange;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.text.MoreLists;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Places;
import org.cws.dsl.tree.PrintHint;
import org.cws.dsl.tree.Trait;
import org.eclipse.emf.ecore.EStructuralFeature;

/** Declares the numbers of a table, whose true limits in the games are not known. */
public final class TableNumbers {
    private static final int MOST = TableLimits.TABLE_NUMBER;
    private static final String FAR_BEYOND =
            "numbers of more than six digits are refused, since no known table comes near them";

    private TableNumbers() {}

    public static NumberRange atLeast(int least) {
        return new NumberRange(LanguageCodes.OUT_OF_RANGE, least, MOST, "");
    }

    /** A number that may be negative. */
    static Property<Integer> signed(EStructuralFeature feature, ValueType<Integer> type, String help) {
        return new Property<>(feature, type, help).within(-MOST, MOST, FAR_BEYOND);
    }

    static Property<Integer> from(int least, EStructuralFeature feature, ValueType<Integer> type, String help) {
        return new Property<>(feature, type, help).within(least, MOST, "");
    }

    static Property<Integer> count(EStructuralFeature feature, String help) {
        return from(0, feature, Amount.PLAIN, help);
    }

    /** A required block of single values. */
    static Section block(String keyword, String help, List<? extends Member> members) {
        return new Section(keyword, help, members).with(Trait.REQUIRED).printed(PrintHint.COMPACT);
    }

    /** The pair that a text such as "05:00" spells, digit for digit. */
    static Literal pair(String text) {
        String[] sides = text.split(":");
        return Literal.of(Literal.Kind.PAIR, Literal.quantity(sides[0], ""), Literal.quantity(sides[1], ""));
    }

    /** A block's number, unless it is absent or has an error. */
    public static Optional<Integer> soundIn(Node block, Property<Integer> property) {
        return property.readIn(block, new Diagnostics())
                .filter(property::accepts)
                .map(Sourced::value);
    }

    /** A statement with the values that an operation gave it. They count as written at a place in the operation. */
    static Node restated(Node old, List<Literal> values, Node operation, Span place) {
        return Node.of(old.member())
                .withValues(values.stream().map(value -> value.at(place)).toList())
                .withAllows(MoreLists.concat(old.allows(), operation.allows()))
                .withPlaces(Places.at(place));
    }
}

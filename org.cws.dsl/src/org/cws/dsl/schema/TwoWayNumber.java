package org.cws.dsl.schema;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/** A number such as 1.500, which is one and a half here, but fifteen hundred in much of the world. */
public record TwoWayNumber(Property<?> property, Node statement, Literal written) {
    /** The digits that can be read in both ways. */
    public static final Pattern DIGITS = Pattern.compile("-?[1-9]\\d{0,2}\\.\\d{3}");

    private static final String ZEROS = ".000";

    /** Those of a statement. A value that cannot be read as it stands has an error of its own, and is not among them. */
    public static List<TwoWayNumber> in(Node statement) {
        List<TwoWayNumber> found = new ArrayList<>();
        if (statement.member() instanceof Property<?> property) {
            collect(property, statement, statement.values(), found);
        }
        return found;
    }

    private static void collect(Property<?> property, Node statement, List<Literal> values, List<TwoWayNumber> found) {
        for (int i = 0; i < values.size(); i++) {
            Literal value = values.get(i);
            collect(property, statement, value.parts(), found);
            if (value.is(Literal.Kind.NUMBER)
                    && value.text().indexOf('.') > 0
                    && DIGITS.matcher(value.text()).matches()) {
                TwoWayNumber number = new TwoWayNumber(property, statement, value);
                if (number.isOpen()) {
                    found.add(number);
                }
            }
        }
    }

    /** The statement with the same values, spelt so that each can be read in one way only. */
    public static Node settled(Node statement) {
        Node settled = statement;
        for (TwoWayNumber number : in(statement)) {
            settled = new TwoWayNumber(number.property, settled, number.written).settled();
        }
        return settled;
    }

    /** Where the game's file keeps the digits as they are written, only a 0 in front leaves them alone. */
    private Node settled() {
        Node plain = with(fraction());
        return read(plain).value().equals(read(statement).value())
                ? plain
                : with(respelt(written.text().replaceFirst("\\d", "0$0")));
    }

    /** 1_500 for 1.500. */
    public Literal thousands() {
        return respelt(written.text().replace('.', '_'));
    }

    /** 1.5 for 1.500, and 1.8630 for 1.863. */
    public Literal fraction() {
        return respelt(written.text().endsWith("0") ? value() : written.text() + "0");
    }

    /** The number that it is in this language, in the fewest digits. */
    public String value() {
        return new BigDecimal(written.text()).stripTrailingZeros().toPlainString();
    }

    /** Where there are no fractions, the point can only have been meant for thousands, even if those are too many. */
    private boolean isOpen() {
        return read(statement).known()
                && (mayBeThousands(property)
                        || written.text().endsWith(ZEROS)
                                && !read(with(respelt(written.text() + "1"))).known());
    }

    private <T> boolean mayBeThousands(Property<T> typed) {
        return !typed.is(Trait.SMALL)
                && (!"%".equals(written.unit()) || typed.type().multiplies())
                && typed.accepts(typed.read(with(thousands()), new Diagnostics()));
    }

    private Sourced<?> read(Node version) {
        return property.read(version, new Diagnostics());
    }

    private Literal respelt(String digits) {
        return new Literal(written.kind(), digits, written.unit(), List.of(), written.span());
    }

    private Node with(Literal other) {
        return statement.withValues(replaced(statement.values(), other));
    }

    private List<Literal> replaced(List<Literal> values, Literal other) {
        return values.stream()
                .map(value -> value.equals(written)
                        ? other
                        : new Literal(
                                value.kind(), value.text(), value.unit(), replaced(value.parts(), other), value.span()))
                .toList();
    }
}

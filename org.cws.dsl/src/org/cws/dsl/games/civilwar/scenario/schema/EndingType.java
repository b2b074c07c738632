package org.cws.dsl.games.civilwar.scenario.schema;

import java.util.List;
import org.cws.dsl.schema.Amount;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.NumberReader;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/**
 * A victory condition: {@code 80%} or {@code 3:1}. The file holds 0 for {@code off}, and a negative number for
 * {@code 80% off}, which the player may switch on.
 */
final class EndingType extends ValueType<Integer> {

    static final Literal OFF = Literal.word("off");

    private final boolean ratio;

    EndingType(boolean ratio) {
        super((ratio ? "a ratio of a whole number to 1" : "a percentage") + ", or off", ratio ? 3 : 80);
        storeAsNumber();
        countIn(ratio ? "" : "%");
        offer(List.of(OFF.text()));
        this.ratio = ratio;
    }

    @Override
    public Integer read(Node statement) throws InvalidValue {
        Literal first = statement.values().get(0);
        if (first.isWord(OFF.text()) && statement.values().size() == 1) {
            return 0;
        }
        Node amount = statement.withValues(List.of(first));
        Literal written = NumberReader.single(amount, ratio ? Literal.Kind.PAIR : Literal.Kind.NUMBER, this);
        int value = ratio ? NumberReader.whole(written.part(0)) : Amount.PERCENT.read(amount);
        if (value < 0 || ratio && NumberReader.whole(written.part(1)) != 1) {
            throw InvalidValue.expected(amount, describe());
        }
        return statement.values().size() > 1 ? -value : value;
    }

    @Override
    public List<Literal> write(Integer value) {
        long size = Math.abs((long) value);
        Literal amount = ratio ? Literal.of(Literal.Kind.PAIR, size, 1) : Literal.quantity(Long.toString(size), "%");
        return value == 0 ? List.of(OFF) : value < 0 ? List.of(amount, OFF) : List.of(amount);
    }
}

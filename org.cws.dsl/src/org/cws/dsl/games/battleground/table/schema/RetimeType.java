package org.cws.dsl.games.battleground.table.schema;

import java.util.List;
import org.cws.dsl.schema.Amount;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** A value such as {@code to 10 min}. */
final class RetimeType extends ValueType<Integer> {

    private static final Amount MINUTES = Amount.of("min");

    RetimeType() {
        super("'to', and the minutes of a day turn", 10);
        countIn("min");
    }

    @Override
    public Integer read(Node statement) throws InvalidValue {
        return MINUTES.read(statement);
    }

    @Override
    public List<Literal> write(Integer minutes) {
        return MINUTES.write(minutes);
    }

    @Override
    public String spell(List<Literal> values) {
        return "to " + MINUTES.spell(values);
    }
}

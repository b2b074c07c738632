package org.cws.dsl.games.civilwar.scenario.schema;

import java.util.List;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** Whether cities keep their written order. */
final class OrderType implements ValueType<Boolean> {
    private static final String WRITTEN = "as written";
    private static final String SORTED = "by label";

    @Override
    public Boolean read(Node statement) throws InvalidValue {
        String manner = statement.values().get(0).text();
        if (!choices().contains(manner)) {
            throw new InvalidValue(InvalidValue.mismatch(statement, statement.valueSpan(), describe())
                    .suggesting(manner, choices()));
        }
        return WRITTEN.equals(manner);
    }

    @Override
    public List<Literal> write(Boolean asWritten) {
        return List.of(Literal.word(asWritten ? WRITTEN : SORTED));
    }

    @Override
    public String describe() {
        return "'" + WRITTEN + "' or '" + SORTED + "'";
    }

    @Override
    public Boolean example() {
        return true;
    }

    @Override
    public List<String> choices() {
        return List.of(WRITTEN, SORTED);
    }
}

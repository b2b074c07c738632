package org.cws.dsl.games.battleground.table.schema;

import java.util.List;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.NumberReader;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** A value such as {@code 1/5}, of which the file holds the divisor. */
final class ShareType extends ValueType<Integer> {
    ShareType() {
        super("a fraction with 1 above the line, such as 1/4", 4);
        storeAsNumber();
    }

    @Override
    public Integer read(Node statement) throws InvalidValue {
        Literal fraction = NumberReader.single(statement, Literal.Kind.FRACTION, this);
        if (NumberReader.whole(fraction.part(0)) != 1) {
            throw new InvalidValue(InvalidValue.mismatch(statement, fraction.span(), describe())
                    .note("the game's file holds only the number below the line"));
        }
        return NumberReader.whole(fraction.part(1));
    }

    @Override
    public List<Literal> write(Integer divisor) {
        return List.of(Literal.of(Literal.Kind.FRACTION, 1, divisor));
    }
}

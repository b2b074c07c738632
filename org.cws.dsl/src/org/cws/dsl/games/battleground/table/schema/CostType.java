package org.cws.dsl.games.battleground.table.schema;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.schema.Amount;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** Movement points, or {@code no} for the file's 0. */
final class CostType extends ValueType<Integer> {

    private static final String NO = "no";

    static final CostType TYPE = new CostType();

    private CostType() {
        super("movement points, or no", 2);
        offer(List.of(NO));
    }

    @Override
    public Integer read(Node statement) throws InvalidValue {
        boolean forbidden =
                statement.values().size() == 1 && statement.values().get(0).isWord(NO);
        return forbidden ? CostSchema.FORBIDDEN : Amount.PLAIN.read(statement);
    }

    @Override
    public List<Literal> write(Integer cost) {
        return cost == CostSchema.FORBIDDEN ? List.of(Literal.word(NO)) : Amount.PLAIN.write(cost);
    }

    @Override
    public Optional<String> stored(Integer cost) {
        return cost == CostSchema.FORBIDDEN ? Optional.of(cost.toString()) : Optional.empty();
    }
}

package org.cws.dsl.games.battleground.table.schema;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.games.battleground.model.BattlegroundFactory;
import org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals;
import org.cws.dsl.games.battleground.model.FireRow;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.NumberReader;
import org.cws.dsl.schema.Series;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.text.MoreLists;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** A value such as {@code 4: 0 0 -1 1}. */
public final class FireRowType extends ValueType<FireRow> implements Series {
    FireRowType() {
        super("a fire factor, a colon, and a result for each roll", typicalRow());
    }

    public static FireRow row(Sourced<Integer> factor, List<Sourced<Integer>> results) {
        FireRow row = BattlegroundFactory.eINSTANCE.createFireRow();
        Origins.set(row, Literals.FIRE_ROW__FACTOR, factor);
        results.forEach(result -> Origins.add(row, Literals.FIRE_ROW__RESULTS, result));
        return row;
    }

    @Override
    public FireRow read(Node statement) throws InvalidValue {
        List<Sourced<Integer>> numbers = MoreLists.mapped(statement.values(), NumberReader::placedWhole);
        return row(numbers.get(0), numbers.subList(1, numbers.size()));
    }

    @Override
    public List<Literal> write(FireRow row) {
        return Stream.concat(Stream.of(row.getFactor()), row.getResults().stream())
                .map(Literal::number)
                .toList();
    }

    @Override
    public String spell(List<Literal> values) {
        return values.get(0).spelling() + ": " + super.spell(values.subList(1, values.size()));
    }

    @Override
    public String axis() {
        return "roll";
    }

    @Override
    public Optional<String> heading(List<Literal> values) {
        return Optional.of(values.get(0).spelling());
    }

    private static FireRow typicalRow() {
        FireRow row = BattlegroundFactory.eINSTANCE.createFireRow();
        row.setFactor(12);
        row.getResults().addAll(List.of(0, 0, 0, 0, 0, 0, -1, -1, 1, 1, 1, 2));
        return row;
    }
}

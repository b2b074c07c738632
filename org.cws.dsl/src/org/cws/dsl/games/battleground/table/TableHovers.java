package org.cws.dsl.games.battleground.table;

import java.util.Optional;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.table.schema.UnitSchema;
import org.cws.dsl.spi.HoverProvider;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Node;

/** Says how many strength points a number of men is. */
final class TableHovers extends HoverProvider<ParameterTable> {
    @Override
    public Optional<String> stored(ParameterTable table, Node statement) {
        return UnitSchema.STRENGTHS.stream()
                .filter(men -> men == statement.member())
                .flatMap(men -> UnitSchema.soundStrength(men, table).stream())
                .filter(men -> men.origin().equals(statement.valueSpan()))
                .map(men -> Wording.count(table.getStacking().strengthPoints(men.value()), "strength point"))
                .findFirst();
    }
}

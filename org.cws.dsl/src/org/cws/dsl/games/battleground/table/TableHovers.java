package org.cws.dsl.games.battleground.table;

import java.util.Optional;
import org.cws.dsl.games.battleground.table.model.ParameterTable;
import org.cws.dsl.games.battleground.table.schema.UnitSchema;
import org.cws.dsl.spi.HoverProvider;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Node;

/** Says how many strength points a number of men is. */
final class TableHovers extends HoverProvider<ParameterTable> {
    @Override
    public Optional<String> stored(ParameterTable table, Node statement) {
        return UnitSchema.STRENGTHS.stream()
                .filter(men -> men == statement.member()
                        && table.isSound(men, UnitSchema.INCREMENT)
                        && table.get(men).origin().equals(statement.valueSpan()))
                .map(men -> Wording.count(table.strengthPoints(men), "strength point"))
                .findFirst();
    }
}

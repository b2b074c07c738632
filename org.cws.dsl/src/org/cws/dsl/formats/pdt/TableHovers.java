package org.cws.dsl.formats.pdt;

import java.util.Optional;
import org.cws.dsl.formats.pdt.model.ParameterTable;
import org.cws.dsl.formats.pdt.schema.UnitSchema;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tools.assist.HoverProvider;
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

package org.cws.dsl.games.battleground.table;

import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.table.schema.Arm;
import org.cws.dsl.games.battleground.table.schema.NationSchema;
import org.cws.dsl.games.battleground.table.schema.TimeSchema;
import org.cws.dsl.games.battleground.table.schema.UnitSchema;
import org.cws.dsl.spi.HoverProvider;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Node;

/** Says how many strength points a number of men is, and what a 'retime' comes to. */
final class TableHovers extends HoverProvider<ParameterTable> {
    @Override
    public Optional<String> stored(ParameterTable table, Node statement) {
        if (statement.member() == TimeSchema.RETIME) {
            return Optional.of("turns of " + TimeSchema.DAY_TURN.of(table.getTurns()) + " and "
                    + TimeSchema.NIGHT_TURN.of(table.getTurns()) + " min; allowances of "
                    + Wording.allOf(Stream.of(Arm.values())
                            .map(arm -> UnitSchema.allowanceIn(table, arm).toString())
                            .toList())
                    + "; recovery of " + TimeSchema.DAY_RECOVERY.of(table.getFatigue()) + "% and "
                    + TimeSchema.NIGHT_RECOVERY.of(table.getFatigue()) + "%; ammunition out of "
                    + NationSchema.AMMUNITION_BASE.of(table.getChanceBase()) + " and leaders out of "
                    + NationSchema.LEADER_BASE.of(table.getChanceBase()));
        }
        return UnitSchema.STRENGTHS.stream()
                .filter(men -> men == statement.member())
                .flatMap(men -> UnitSchema.soundStrength(men, table).stream())
                .filter(men -> men.origin().equals(statement.valueSpan()))
                .map(men -> Wording.count(table.getStacking().strengthPoints(men.value()), "strength point"))
                .findFirst();
    }
}

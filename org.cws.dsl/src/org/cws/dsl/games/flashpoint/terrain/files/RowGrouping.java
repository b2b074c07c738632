package org.cws.dsl.games.flashpoint.terrain.files;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cws.dsl.games.flashpoint.MapLimits;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.RowType;
import org.cws.dsl.games.flashpoint.terrain.colour.ColourRange;
import org.cws.dsl.games.flashpoint.terrain.colour.RowColour;
import org.cws.dsl.games.flashpoint.terrain.table.Ramp;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;
import org.cws.dsl.text.Span;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Finds the rows that a source can declare together, without changing a cell or their order: companions, and a ramp. */
final class RowGrouping {
    private RowGrouping() {}

    static void apply(List<Row> rows) {
        pair(rows, RowType.ROAD);
        pair(rows, RowType.EDGE);
        findRamp(rows);
    }

    /** A companion stands where its owner is declared, so only pairs that keep both orders are folded. */
    private static void pair(List<Row> rows, RowType type) {
        Map<ColourRange, Integer> hexes = new HashMap<>();
        for (int index = 0; index < rows.size(); index++) {
            Row row = rows.get(index);
            if (row.getType() == RowType.HEX && Rows.isSpecific(row) && !row.isCompanion()) {
                hexes.putIfAbsent(Rows.range(row), index);
            }
        }
        int last = -1;
        for (Row owner : rows) {
            int index =
                    owner.getType() == type && Rows.isSpecific(owner) ? hexes.getOrDefault(Rows.range(owner), -1) : -1;
            if (index > last) {
                Row hex = rows.get(index);
                hex.setOwner(owner);
                hex.setName(owner.getName());
                hex.setIgnored(hex.getWeight() != null && hex.getWeight().signum() == 0);
                last = index;
            }
        }
    }

    private static void findRamp(List<Row> rows) {
        List<Row> levels = rows.stream()
                .filter(row -> row.getType() == RowType.ELEVATION && !Rows.isCatchAll(row))
                .toList();
        if (levels.size() < 2
                || levels.size() > MapLimits.RAMP_LEVELS
                || !levels.stream().allMatch(Rows::isSpecific)) {
            return;
        }
        Ramp ramp = Ramp.spanning(levels);
        List<Row> even = ramp.rows(0, RowColour.of(levels.get(0).getColor()).reach(), Span.NOWHERE);
        even.forEach(level -> level.setInRamp(false));
        if (ramp.levels() <= ramp.grays() && EcoreUtil.equals(levels, even)) {
            levels.forEach(level -> level.setInRamp(true));
        }
    }
}

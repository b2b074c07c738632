package org.cws.dsl.games.flashpoint.terrain.files;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cws.dsl.games.flashpoint.terrain.model.ColourRange;
import org.cws.dsl.games.flashpoint.terrain.model.ColumnMeaning;
import org.cws.dsl.games.flashpoint.terrain.model.Ramp;
import org.cws.dsl.games.flashpoint.terrain.model.Row;
import org.cws.dsl.games.flashpoint.terrain.model.RowType;
import org.cws.dsl.io.Limits;
import org.cws.dsl.text.Span;

/** Finds the rows that a source can say together, without changing a cell or their order: companions, and a ramp. */
final class RowGrouping {
    private RowGrouping() {}

    static List<Row> of(List<Row> rows) {
        List<Row> folded = new ArrayList<>(rows);
        pair(folded, RowType.ROAD);
        pair(folded, RowType.EDGE);
        findRamp(folded);
        return folded;
    }

    /** A companion stands where its owner is declared, so only pairs that keep both orders are folded. */
    private static void pair(List<Row> rows, RowType type) {
        Map<ColourRange, Integer> hexes = new HashMap<>();
        for (int index = 0; index < rows.size(); index++) {
            Row row = rows.get(index);
            if (row.type() == RowType.HEX && row.isSpecific() && row.form() == Row.Form.OWN) {
                hexes.putIfAbsent(row.range(), index);
            }
        }
        int last = -1;
        for (Row owner : List.copyOf(rows)) {
            int index = owner.type() == type && owner.isSpecific() ? hexes.getOrDefault(owner.range(), -1) : -1;
            if (index > last) {
                Row hex = rows.get(index);
                boolean ignored = hex.number(ColumnMeaning.WEIGHT)
                        .filter(weight -> weight.signum() == 0)
                        .isPresent();
                rows.set(index, hex.declaredAs(owner.name().value(), Row.Form.companion(type, ignored)));
                last = index;
            }
        }
    }

    private static void findRamp(List<Row> rows) {
        List<Row> levels = rows.stream()
                .filter(row -> row.type() == RowType.ELEVATION && !row.isCatchAll())
                .toList();
        if (levels.size() < 2
                || levels.size() > Limits.RAMP_LEVELS
                || !levels.stream().allMatch(Row::isSpecific)) {
            return;
        }
        Ramp ramp = Ramp.spanning(levels);
        List<Row> folded = levels.stream()
                .map(row -> row.declaredAs(row.name().value(), Row.Form.RAMP))
                .toList();
        if (ramp.levels() <= ramp.grays()
                && folded.equals(ramp.rows(0, levels.get(0).colour().value().reach(), Span.NOWHERE))) {
            rows.replaceAll(row -> levels.contains(row) ? folded.get(levels.indexOf(row)) : row);
        }
    }
}

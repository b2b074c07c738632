package org.cws.dsl.games.battleground.table.rules;

import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.battleground.table.model.ParameterTable;

/** Applies every rule to a parameter table, whether it comes from a source or from a main.pdt. */
public final class TableRules {
    private TableRules() {}

    public static void check(ParameterTable table, Diagnostics diagnostics) {
        Stream.of(table.blocks(), table.nations(), table.grounds())
                .flatMap(blocks -> blocks.values().stream())
                .forEach(values -> values.check(diagnostics));
        new TimeRules(table, diagnostics).check();
        new StrengthRules(table, diagnostics).check();
        new MovementRules(table, diagnostics).check();
        new WeaponRules(table, diagnostics).check();
        new ResultRules(table, diagnostics).check();
        new TextRules(table, diagnostics).check();
    }
}

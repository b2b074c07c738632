package org.cws.dsl.games.battleground.table.rules;

import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.battleground.model.Ground;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.table.schema.CostSchema;
import org.cws.dsl.games.battleground.table.schema.NationSchema;
import org.cws.dsl.games.battleground.table.schema.PdtSchema;
import org.cws.dsl.schema.ModelBinding;

/** Applies every rule to a parameter table, whether it comes from a source or from a main.pdt. */
public final class TableRules {
    private TableRules() {}

    public static void check(ParameterTable table, Diagnostics diagnostics) {
        ModelBinding.validate(PdtSchema.PDT, table, diagnostics);
        PdtSchema.BLOCKS.forEach(block -> ModelBinding.validate(block.section(), block.in(table), diagnostics));
        table.getNations().forEach(nation -> ModelBinding.validate(NationSchema.NATION, nation, diagnostics));
        Ground.VALUES.forEach(ground -> ModelBinding.validate(CostSchema.row(ground), table.row(ground), diagnostics));
        new TimeRules(table, diagnostics).check();
        new StrengthRules(table, diagnostics).check();
        new MovementRules(table, diagnostics).check();
        new WeaponRules(table, diagnostics).check();
        new ResultRules(table, diagnostics).check();
        new TextRules(table, diagnostics).check();
    }
}

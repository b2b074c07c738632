package org.cws.dsl.games.battleground.table;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.assist.PlacedValue;
import org.cws.dsl.assist.ValueOwner;
import org.cws.dsl.games.battleground.table.model.ParameterTable;
import org.cws.dsl.games.battleground.table.schema.CombatSchema;
import org.cws.dsl.games.battleground.table.schema.PdtSchema;
import org.cws.dsl.games.battleground.table.values.FireRow;
import org.cws.dsl.games.battleground.table.values.MeleeRow;
import org.cws.dsl.games.battleground.table.values.Weapon;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Quoting;

/** Finds the single cells of the weapons and of the fire and melee tables, which a description has only as rows. */
final class TablePlaces {
    private final List<PlacedValue> values = new ArrayList<>();

    private TablePlaces() {}

    static List<PlacedValue> of(ParameterTable table) {
        TablePlaces places = new TablePlaces();
        places.values.add(ValueOwner.DEFINITION.value("version", PdtSchema.VERSION, table.get(PdtSchema.VERSION)));
        for (int i = 0; i < table.weapons().size(); i++) {
            places.add(table.weapons().get(i), i);
        }
        for (int i = 0; i < table.fireRows().size(); i++) {
            places.add(table.fireRows().get(i).value(), i);
        }
        for (int i = 0; i < table.meleeRows().size(); i++) {
            places.add(table.meleeRows().get(i).value(), i);
        }
        return places.values;
    }

    private void add(Weapon weapon, int index) {
        ValueOwner owner = ValueOwner.DEFINITION.part(
                CombatSchema.WEAPON, index, weapon.letter().value());
        values.add(owner.value("letter", CombatSchema.WEAPON, weapon.letter()));
        values.add(owner.value("label", CombatSchema.WEAPON, weapon.label().map(Quoting::quote)));
        for (Weapon.Effect effect : weapon.effects().value()) {
            Span both = effect.range().origin().through(effect.value().origin());
            values.add(owner.value(
                    "at range " + effect.range() + ", fire value",
                    CombatSchema.EFFECTS,
                    Sourced.of(effect.value(), both)));
        }
    }

    private void add(FireRow row, int index) {
        ValueOwner owner = ValueOwner.DEFINITION.part(CombatSchema.FIRE_TABLE, index, "row " + (index + 1));
        values.add(owner.value("factor", CombatSchema.FIRE_ROW, row.factor()));
        for (int i = 0; i < row.results().size(); i++) {
            values.add(owner.value(
                    "roll " + (i + 1) + " gives",
                    CombatSchema.FIRE_ROW,
                    row.results().get(i)));
        }
    }

    private void add(MeleeRow row, int index) {
        ValueOwner owner = ValueOwner.DEFINITION.part(CombatSchema.MELEE_TABLE, index, "row " + (index + 1));
        row.odds().ifPresent(odds -> values.add(owner.value("odds", CombatSchema.MELEE_ROW, odds)));
        for (int i = 0; i < row.results().size(); i++) {
            values.add(owner.value(
                    "roll " + (i + 1) + " costs",
                    CombatSchema.MELEE_ROW,
                    row.results()
                            .get(i)
                            .map(lost -> "the attacker " + lost.attacker() + " and the defender " + lost.defender())));
        }
    }
}

package org.cws.dsl.games.battleground.table;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.assist.PlacedValue;
import org.cws.dsl.assist.ValueOwner;
import org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals;
import org.cws.dsl.games.battleground.model.FireRow;
import org.cws.dsl.games.battleground.model.FireValue;
import org.cws.dsl.games.battleground.model.Losses;
import org.cws.dsl.games.battleground.model.MeleeRow;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.model.Weapon;
import org.cws.dsl.games.battleground.table.schema.CombatSchema;
import org.cws.dsl.games.battleground.table.schema.PdtSchema;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Quoting;

/** Finds the single cells of the weapons and of the fire and melee tables, which a printed table has only as rows. */
final class TablePlaces {
    private final List<PlacedValue> values = new ArrayList<>();

    private TablePlaces() {}

    static List<PlacedValue> of(ParameterTable table) {
        TablePlaces places = new TablePlaces();
        places.values.add(ValueOwner.DEFINITION.value("version", PdtSchema.VERSION, PdtSchema.VERSION.of(table)));
        for (int i = 0; i < table.getWeapons().size(); i++) {
            places.add(table.getWeapons().get(i), i);
        }
        for (int i = 0; i < table.getFireTable().size(); i++) {
            places.add(table.getFireTable().get(i), i);
        }
        for (int i = 0; i < table.getMeleeTable().size(); i++) {
            places.add(table.getMeleeTable().get(i), i);
        }
        return places.values;
    }

    private void add(Weapon weapon, int index) {
        ValueOwner owner = ValueOwner.DEFINITION.part(CombatSchema.WEAPON, index, weapon.getLetter());
        add(owner, "letter", CombatSchema.WEAPON, weapon.getLetter(), Origins.of(weapon));
        Sourced<String> label = Origins.sourced(weapon, Literals.WEAPON__LABEL);
        values.add(owner.value("label", CombatSchema.WEAPON, label.map(Quoting::quote)));
        for (FireValue value : weapon.getValues()) {
            String name = "at range " + value.getRange() + ", fire value";
            add(owner, name, CombatSchema.FIRE_VALUES, value.getValue(), Origins.ofBoth(value));
        }
    }

    private void add(FireRow row, int index) {
        ValueOwner owner = ValueOwner.DEFINITION.part(CombatSchema.FIRE_TABLE, index, "row " + (index + 1));
        add(owner, "factor", CombatSchema.FIRE_ROW, row.getFactor(), Origins.of(row, Literals.FIRE_ROW__FACTOR));
        List<Sourced<Integer>> results = Origins.each(row, Literals.FIRE_ROW__RESULTS);
        for (int i = 0; i < results.size(); i++) {
            values.add(owner.value("roll " + (i + 1) + " gives", CombatSchema.FIRE_ROW, results.get(i)));
        }
    }

    private void add(MeleeRow row, int index) {
        ValueOwner owner = ValueOwner.DEFINITION.part(CombatSchema.MELEE_TABLE, index, "row " + (index + 1));
        if (row.getOdds() != null) {
            add(owner, "odds", CombatSchema.MELEE_ROW, row.getOdds(), Origins.of(row.getOdds()));
        }
        for (int i = 0; i < row.getResults().size(); i++) {
            Losses lost = row.getResults().get(i);
            String meaning = "the attacker " + lost.getAttacker() + " and the defender " + lost.getDefender();
            add(owner, "roll " + (i + 1) + " costs", CombatSchema.MELEE_ROW, meaning, Origins.of(lost));
        }
    }

    private void add(ValueOwner owner, String name, Member member, Object meaning, Span place) {
        values.add(owner.value(name, member, Sourced.of(meaning, place)));
    }
}

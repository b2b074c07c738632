package org.cws.dsl.games.battleground.table.rules;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.battleground.TableLimits;
import org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals;
import org.cws.dsl.games.battleground.model.FileLayout;
import org.cws.dsl.games.battleground.model.FireValue;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.model.Weapon;
import org.cws.dsl.games.battleground.model.WeaponForm;
import org.cws.dsl.games.battleground.table.schema.CombatSchema;
import org.cws.dsl.games.battleground.table.schema.FireValuesType;
import org.cws.dsl.games.battleground.table.schema.LayoutSchema;
import org.cws.dsl.games.battleground.table.schema.PdtCodes;
import org.cws.dsl.games.battleground.table.schema.TableNumbers;
import org.cws.dsl.schema.ModelBinding;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Wording;

/** Guarantees that each weapon has a letter of its own, and values that the table's layout can spell. */
record WeaponRules(ParameterTable table, Diagnostics diagnostics) {
    void check() {
        Map<String, Weapon> byLetter = new HashMap<>();
        for (Weapon weapon : table.getWeapons()) {
            String letter = weapon.getLetter();
            Weapon first = byLetter.putIfAbsent(letter, weapon);
            if (!CombatSchema.isLetter(letter)) {
                diagnostics.add(PdtCodes.WEAPON_LETTER
                        .at(weapon, Literals.WEAPON__LETTER, Wording.quoted(letter) + " cannot be a weapon's letter")
                        .pointer("allowed: one of A to Z or a to z")
                        .help("put the full name after the letter, as in: weapon M \"Muskets\""));
            } else if (first != null) {
                diagnostics.add(LanguageCodes.REPEATED_NAME
                        .at(
                                weapon,
                                Literals.WEAPON__LETTER,
                                "weapon " + letter + " is written twice, so the two cannot be told apart")
                        .related(Origins.of(first), "the first is here")
                        .help("give one of them another letter"));
            }
            checkFlags(weapon);
            if (Origins.isKnown(weapon, Literals.WEAPON__VALUES)) {
                checkValues(weapon);
            }
        }
    }

    private void checkFlags(Weapon weapon) {
        ModelBinding.validate(CombatSchema.WEAPON, weapon, diagnostics);
        FileLayout layout = table.getLayout();
        if (CombatSchema.FLAGS.of(weapon).is(flags -> flags > 0)
                && LayoutSchema.FLAGS.of(layout).is(on -> !on)) {
            diagnostics.add(PdtCodes.LAYOUT_MISMATCH
                    .at(
                            weapon,
                            Literals.WEAPON__FLAGS,
                            "weapon " + weapon.getLetter()
                                    + " has flags, but 'layout' leaves no room for them in the game's file")
                    .related(Origins.of(layout, Literals.FILE_LAYOUT__FLAGS), "flags are switched off here")
                    .help("delete the flags, or write: layout { flags on }"));
        }
    }

    private void checkValues(Weapon weapon) {
        List<FireValue> values = weapon.getValues();
        FileLayout layout = table.getLayout();
        String title = "weapon " + weapon.getLetter();
        if (values.isEmpty()) {
            diagnostics.add(PdtCodes.HARMLESS_WEAPON
                    .at(weapon, Literals.WEAPON__VALUES, title + " has no fire values, so it can hurt no one")
                    .help("give one for each range, as in { 6 2 }"));
        } else if (values.size() > TableLimits.WEAPON_RANGES) {
            diagnostics.add(LanguageCodes.TOO_LARGE.at(
                    weapon,
                    title + " has " + values.size() + " ranges, more than the limit of " + TableLimits.WEAPON_RANGES));
            return;
        } else if (rangesRise(title, values)
                && !FireValuesType.coverEveryRange(values)
                && LayoutSchema.WEAPONS.of(layout).is(WeaponForm.LIST::equals)) {
            diagnostics.add(PdtCodes.LAYOUT_MISMATCH
                    .at(
                            weapon,
                            Literals.WEAPON__VALUES,
                            title + " leaves out ranges, but 'layout' asks for a value at every range")
                    .related(Origins.of(layout, Literals.FILE_LAYOUT__WEAPONS), "the layout asks for a list here")
                    .help("give a value for every range"));
        }
        for (FireValue value : values) {
            TableNumbers.atLeast(0)
                    .check("fire value", Origins.sourced(value, Literals.FIRE_VALUE__VALUE), diagnostics);
        }
    }

    private boolean rangesRise(String title, List<FireValue> values) {
        int previous = 0;
        for (FireValue value : values) {
            int range = value.getRange();
            if (!TableNumbers.atLeast(1)
                    .check("range", Origins.sourced(value, Literals.FIRE_VALUE__RANGE), diagnostics)) {
                return false;
            } else if (range <= previous) {
                diagnostics.add(PdtCodes.OUT_OF_ORDER
                        .at(
                                value,
                                Literals.FIRE_VALUE__RANGE,
                                "range " + range + " of " + title + " follows range " + previous)
                        .help("list the ranges from near to far, each once"));
                return false;
            }
            previous = range;
        }
        return true;
    }
}

package org.cws.dsl.games.battleground.table.rules;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.battleground.table.model.ParameterTable;
import org.cws.dsl.games.battleground.table.schema.CombatSchema;
import org.cws.dsl.games.battleground.table.schema.LayoutSchema;
import org.cws.dsl.games.battleground.table.schema.PdtCodes;
import org.cws.dsl.games.battleground.table.schema.TableNumbers;
import org.cws.dsl.games.battleground.table.values.Weapon;
import org.cws.dsl.games.battleground.table.values.Weapon.Effect;
import org.cws.dsl.games.battleground.table.values.WeaponForm;
import org.cws.dsl.io.Limits;
import org.cws.dsl.schema.NumberRange;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** Guarantees that each weapon has a letter of its own, and values that the table's layout can spell. */
record WeaponRules(ParameterTable table, Diagnostics diagnostics) {
    void check() {
        Map<String, Weapon> byLetter = new HashMap<>();
        for (Weapon weapon : table.weapons()) {
            Sourced<String> letter = weapon.letter();
            Weapon first = byLetter.putIfAbsent(letter.value(), weapon);
            if (!Weapon.isLetter(letter.value())) {
                diagnostics.add(PdtCodes.WEAPON_LETTER
                        .at(letter.origin(), Wording.quoted(letter.value()) + " cannot be a weapon's letter")
                        .pointer("allowed: one of A to Z or a to z")
                        .help("put the full name after the letter, as in: weapon M \"Muskets\""));
            } else if (first != null) {
                diagnostics.add(LanguageCodes.REPEATED_NAME
                        .at(letter.origin(), "weapon " + letter + " is declared twice")
                        .related(first.letter().origin(), "first declared here")
                        .help("give one of them another letter"));
            }
            checkFlags(weapon);
            if (weapon.effects().known()) {
                checkEffects(weapon);
            }
        }
    }

    private void checkFlags(Weapon weapon) {
        CombatSchema.FLAGS.check(weapon.flags(), diagnostics);
        Sourced<Boolean> field = table.get(LayoutSchema.FLAGS);
        if (weapon.flags().is(flags -> flags > 0) && field.is(on -> !on)) {
            diagnostics.add(PdtCodes.LAYOUT_MISMATCH
                    .at(
                            weapon.flags().origin(),
                            "weapon " + weapon.letter() + " has flags, but the layout has no field for them")
                    .related(field.origin(), "the field is switched off here")
                    .help("delete the flags, or write: layout { flags on }"));
        }
    }

    private void checkEffects(Weapon weapon) {
        List<Effect> effects = weapon.effects().value();
        Span place = weapon.effects().origin();
        String title = "weapon " + weapon.letter();
        if (effects.isEmpty()) {
            diagnostics.add(PdtCodes.HARMLESS_WEAPON
                    .at(place, title + " has no values")
                    .help("give one for each range, as in { 6 2 }"));
        } else if (effects.size() > Limits.WEAPON_RANGES) {
            diagnostics.add(LanguageCodes.TOO_LARGE.at(
                    weapon.letter().origin(),
                    title + " has " + effects.size() + " ranges, more than the limit of " + Limits.WEAPON_RANGES));
            return;
        } else if (rangesRise(title, effects)
                && !Weapon.coversEveryRange(effects)
                && table.get(LayoutSchema.WEAPONS).is(WeaponForm.LIST::equals)) {
            diagnostics.add(PdtCodes.LAYOUT_MISMATCH
                    .at(place, title + " leaves out ranges, which a plain list cannot say")
                    .related(table.get(LayoutSchema.WEAPONS).origin(), "the layout asks for a list here")
                    .help("give a value for every range"));
        }
        effects.forEach(effect ->
                NumberRange.check(List.of(TableNumbers.atLeast(0)), "fire value", effect.value(), diagnostics));
    }

    private boolean rangesRise(String title, List<Effect> effects) {
        int previous = 0;
        for (Effect effect : effects) {
            Sourced<Integer> range = effect.range();
            if (!NumberRange.check(List.of(TableNumbers.atLeast(1)), "range", range, diagnostics)) {
                return false;
            } else if (range.value() <= previous) {
                diagnostics.add(PdtCodes.OUT_OF_ORDER
                        .at(range.origin(), "range " + range + " of " + title + " follows range " + previous)
                        .help("list the ranges from near to far, each once"));
                return false;
            }
            previous = range.value();
        }
        return true;
    }
}

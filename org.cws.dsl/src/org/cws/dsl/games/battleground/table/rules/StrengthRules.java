package org.cws.dsl.games.battleground.table.rules;

import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.battleground.TableLimits;
import org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals;
import org.cws.dsl.games.battleground.model.Nation;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.model.Stacking;
import org.cws.dsl.games.battleground.table.schema.NationSchema;
import org.cws.dsl.games.battleground.table.schema.PdtCodes;
import org.cws.dsl.games.battleground.table.schema.UnitSchema;
import org.cws.dsl.schema.Property;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Wording;

/** Guarantees that numbers of men are whole strength points, and that no chance is above its base. */
record StrengthRules(ParameterTable table, Diagnostics diagnostics) {
    void check() {
        UnitSchema.STRENGTHS.forEach(men -> UnitSchema.soundStrength(men, table).ifPresent(this::checkMen));
        table.getNations().forEach(nation -> {
            checkChance(nation, NationSchema.AMMUNITION_LOSS, NationSchema.AMMUNITION_BASE);
            NationSchema.LEADER_LOSSES.forEach(chance -> checkChance(nation, chance, NationSchema.LEADER_BASE));
        });
    }

    private void checkMen(Sourced<Integer> men) {
        Stacking stacking = table.getStacking();
        int increment = stacking.getIncrement();
        int points = stacking.strengthPoints(men.value());
        if (points > TableLimits.TABLE_NUMBER) {
            diagnostics.add(LanguageCodes.OUT_OF_RANGE.at(
                    men.origin(),
                    men(men.value()) + " are more than the limit of " + Wording.grouped(TableLimits.TABLE_NUMBER)
                            + " strength points"));
        } else if (men.value() % increment != 0) {
            String down = men((long) points * increment);
            String up = men((points + 1L) * increment);
            diagnostics.add(LanguageCodes.INEXACT_VALUE
                    .at(
                            men.origin(),
                            men(men.value()) + " is not a multiple of the increment, " + men(increment)
                                    + ", so the game cannot store it")
                    .related(Origins.of(stacking, Literals.STACKING__INCREMENT), "the increment is here")
                    .note("the game counts in whole strength points")
                    .rewriteAs(down, up));
        }
    }

    private static String men(long number) {
        return Wording.grouped(number) + " men";
    }

    private void checkChance(Nation nation, Property<Integer> property, Property<Integer> base) {
        Sourced<Integer> chance = property.of(nation);
        Sourced<Integer> most = base.of(table.getChanceBase());
        if (property.accepts(chance) && base.accepts(most) && chance.value() > most.value()) {
            diagnostics.add(PdtCodes.CHANCE_ABOVE_BASE
                    .at(
                            nation,
                            property.feature(),
                            property.keyword() + " " + chance + " of nation " + nation.getName()
                                    + " is above its base of " + most + ", which is more than certain")
                    .pointer("allowed: 0 to " + most)
                    .related(most.origin(), "the base is here"));
        }
    }
}

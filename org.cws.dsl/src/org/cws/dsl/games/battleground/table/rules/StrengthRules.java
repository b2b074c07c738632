package org.cws.dsl.games.battleground.table.rules;

import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.battleground.table.model.ParameterTable;
import org.cws.dsl.games.battleground.table.schema.NationSchema;
import org.cws.dsl.games.battleground.table.schema.PdtCodes;
import org.cws.dsl.games.battleground.table.schema.UnitSchema;
import org.cws.dsl.games.battleground.table.values.Nation;
import org.cws.dsl.io.Limits;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Values;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Wording;

/** Guarantees that numbers of men are whole strength points, and that no chance is above its base. */
record StrengthRules(ParameterTable table, Diagnostics diagnostics) {
    void check() {
        UnitSchema.STRENGTHS.stream()
                .filter(men -> table.isSound(men, UnitSchema.INCREMENT))
                .forEach(this::checkMen);
        table.nations().forEach((nation, values) -> {
            checkChance(nation, NationSchema.AMMUNITION_LOSS, NationSchema.AMMUNITION_BASE);
            NationSchema.LEADER_LOSSES.forEach(chance -> checkChance(nation, chance, NationSchema.LEADER_BASE));
        });
    }

    private void checkMen(Property<Integer> property) {
        Sourced<Integer> men = table.get(property);
        Sourced<Integer> increment = table.get(UnitSchema.INCREMENT);
        int points = table.strengthPoints(property);
        if (points > Limits.TABLE_NUMBER) {
            diagnostics.add(LanguageCodes.OUT_OF_RANGE.at(
                    men.origin(),
                    men(men.value()) + " are more than the limit of " + Wording.grouped(Limits.TABLE_NUMBER)
                            + " strength points"));
        } else if (men.value() % increment.value() != 0) {
            String down = men((long) points * increment.value());
            String up = men((points + 1L) * increment.value());
            diagnostics.add(LanguageCodes.INEXACT_VALUE
                    .at(
                            men.origin(),
                            men(men.value()) + " is not a multiple of the increment, " + men(increment.value()))
                    .related(increment.origin(), "the increment is here")
                    .note("the file counts in whole strength points")
                    .help("write " + down + " or " + up)
                    .fix(Fix.replacing(men.origin(), down))
                    .fix(Fix.replacing(men.origin(), up)));
        }
    }

    private static String men(long number) {
        return Wording.grouped(number) + " men";
    }

    private void checkChance(Nation nation, Property<Integer> property, Property<Integer> base) {
        Values values = table.nations().get(nation);
        Sourced<Integer> chance = values.get(property);
        if (values.isSound(property) && table.isSound(base) && chance.value() > table.value(base)) {
            diagnostics.add(PdtCodes.CHANCE_ABOVE_BASE
                    .at(
                            chance.origin(),
                            property.keyword() + " " + chance + " of nation " + nation.word() + " is above its base of "
                                    + table.value(base))
                    .pointer("allowed: 0 to " + table.value(base))
                    .related(table.get(base).origin(), "the base is here"));
        }
    }
}

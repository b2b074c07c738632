package org.cws.dsl.games.civilwar.scenario.rules;

import java.util.List;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.model.Tuning;
import org.cws.dsl.games.civilwar.scenario.schema.Knob;
import org.cws.dsl.games.civilwar.scenario.schema.Knobs;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.games.civilwar.scenario.schema.TuningCodes;
import org.cws.dsl.games.civilwar.scenario.tuning.Tunings;
import org.cws.dsl.text.Wording;

/** Guarantees the twelve rules between knobs. They are reckoned in doubles, in the game's order, to agree at the edges. */
record KnobRelations(Tuning tuning, Diagnostics diagnostics) {
    static final String[] POINT_KNOBS = {
        "points_per_income",
        "points_kept",
        "capital_income",
        "union_bonus_per_balance",
        "cities_bonus",
        "cities_big_bonus"
    };

    private static final String LARGEST_ARMY = "max_army_size";
    private static final int MOST_SUPPLY = 10;
    private static final int MOST_POINTS = 15_000;
    /** The game's allowance for the income and the number of all cities. */
    private static final int USUAL_MAP = 640;

    /** The victory points towards which a side tends while its cities' income and number add up to so much. */
    static double mostPoints(Tuning tuning, long cities) {
        double gain = Tunings.number(tuning, "points_per_income") * (EconomyRules.mostBonusIncome(tuning) + cities)
                + Tunings.number(tuning, "cities_bonus")
                + Tunings.number(tuning, "cities_big_bonus");
        return gain / (1 - Tunings.number(tuning, "points_kept"));
    }

    static boolean allowsPoints(Tuning tuning) {
        return mostPoints(tuning, USUAL_MAP) <= MOST_POINTS;
    }

    void check() {
        above("huge_army_size", "large_army_size");
        above("cities_big_bonus_above", "cities_bonus_above");
        above(LARGEST_ARMY, "small_army_size");
        Stream.of("min_detach_size", "new_army_size", "reinforce_size", "invasion_army_size")
                .forEach(size -> require(
                        Tunings.number(tuning, size) <= Tunings.number(tuning, LARGEST_ARMY),
                        said(size) + " is above " + said(LARGEST_ARMY),
                        size,
                        LARGEST_ARMY));
        newArmies();
        require(
                Tunings.number(tuning, "min_detach_size") * Tunings.number(tuning, "detach_share") >= 1,
                said("detach_share") + " of " + said("min_detach_size") + " is less than " + SideSchema.MEN.show(1),
                "detach_share",
                "min_detach_size");
        double points = mostPoints(tuning, USUAL_MAP);
        require(
                allowsPoints(tuning),
                "with this tuning a side's victory points can grow to "
                        + (long) Math.max(MOST_POINTS + 1, Math.rint(points)) + ", but the game allows " + MOST_POINTS,
                POINT_KNOBS);
        long ironclad = (long) Tunings.whole(tuning, "ironclad_cost_times") * Tunings.whole(tuning, "cost_ship");
        require(
                ironclad <= SideSchema.MOST_CASH,
                "an ironclad costs " + ironclad + ", but a side can keep only " + SideSchema.MOST_CASH,
                "cost_ship",
                "ironclad_cost_times");
    }

    private void newArmies() {
        String[] supplies = {"new_army_supply", "new_army_supply_spread", "union_new_army_supply"};
        int supply = Stream.of(supplies)
                .mapToInt(knob -> Tunings.whole(tuning, knob))
                .sum();
        require(
                supply <= MOST_SUPPLY,
                "a new Union army can get supply " + supply + ", but the game allows " + MOST_SUPPLY,
                supplies);
        double room = Tunings.number(tuning, LARGEST_ARMY) - Tunings.number(tuning, "new_army_size");
        require(
                room < 0 || 2 * Tunings.number(tuning, "balance_recruits") <= room,
                said("new_army_size") + " plus twice " + said("balance_recruits") + " is above " + said(LARGEST_ARMY),
                "balance_recruits",
                "new_army_size",
                LARGEST_ARMY);
    }

    private void above(String high, String low) {
        require(
                Tunings.number(tuning, high) > Tunings.number(tuning, low),
                said(high) + " is not above " + said(low),
                high,
                low);
    }

    private void require(boolean holds, String message, String... knobs) {
        if (!holds
                && Stream.of(knobs).map(Knobs::named).allMatch(knob -> knob.property()
                        .accepts(Tunings.get(tuning, knob)))) {
            KnobFindings.at(
                            TuningCodes.KNOB_CONFLICT,
                            tuning,
                            "version 1.7 will not load the scenario: " + message,
                            knobs)
                    .map(conflict -> conflict.help("change " + Wording.anyOf(List.of(knobs))))
                    .ifPresent(diagnostics::add);
        }
    }

    /** "max_army_size 125_000 men", in the terms of the file that changes the knobs. */
    private String said(String name) {
        Knob knob = Knobs.named(name);
        return name + " "
                + knob.show(
                        Tunings.get(tuning, knob).value(),
                        Tunings.get(tuning, Tunings.changed(tuning).get(0)));
    }
}

package org.cws.dsl.games.civilwar.scenario.rules;

import java.util.Collections;
import java.util.Comparator;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.scenario.model.City;
import org.cws.dsl.games.civilwar.scenario.model.CityMap;
import org.cws.dsl.games.civilwar.scenario.model.Scenario;
import org.cws.dsl.games.civilwar.scenario.model.Side;
import org.cws.dsl.games.civilwar.scenario.model.Tuning;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.text.Sourced;

/** Guarantees that the game can add up both sides' income and cash, and that each side has a capital to lose. */
final class EconomyRules {
    /** What the cities may yield while the knobs have their defaults. */
    static final int MOST_INCOME = 12_000;

    private static final int STRONGEST_BALANCE = 5;
    private static final String CAPITAL_INCOME = "capital_income";
    private static final String UNION_BONUS = "union_bonus_per_balance";
    private static final String START_GIFT = "start_cash_per_balance";
    private static final String START_LUCK = "start_cash_spread";

    private EconomyRules() {}

    static void check(Scenario scenario, Diagnostics diagnostics) {
        scenario.sides().forEach(side -> capital(scenario, side, diagnostics));
        CityMap map = scenario.map();
        if (!isSound(scenario)) {
            return;
        }
        long total = map.income();
        Tuning tuning = scenario.tuning();
        long most = MOST_INCOME + mostBonusIncome(Tuning.BUILT_IN) - mostBonusIncome(tuning);
        if (total > most) {
            City richest = Collections.max(map.cities(), Comparator.comparingInt(City::income));
            Diagnostic overflow = ScenarioCodes.CASH_OVERFLOW
                    .at(
                            richest.values().get(MapSchema.INCOME).origin(),
                            "all cities together yield " + total + ", but the game can handle " + most)
                    .pointer("the largest income")
                    .note("a side that takes them all overflows its cash");
            diagnostics.add(KnobFindings.citing(overflow, tuning, CAPITAL_INCOME, UNION_BONUS));
            return;
        }
        if (scenario.sides().stream()
                .map(scenario::budget)
                .allMatch(budget -> budget.cityIncome() == 0 && budget.capitalIncome() == 0)) {
            boolean capitals = scenario.sides().stream().anyMatch(Side::hasCapital);
            Diagnostic none = ScenarioCodes.NO_INCOME
                    .at(
                            map.origin(),
                            "neither side has income" + (capitals ? ", not even from a capital" : " or a capital"))
                    .note("the game divides by the sum of both sides' income");
            diagnostics.add(KnobFindings.citing(none, tuning, CAPITAL_INCOME));
        }

        int bonus = STRONGEST_BALANCE * tuning.whole(START_GIFT) + tuning.whole(START_LUCK);
        for (Side side : scenario.sides()) {
            long opening = side.cash() + side.incomeOn(map) + bonus;
            if (side.values().isSound(SideSchema.CASH) && opening > Short.MAX_VALUE) {
                Diagnostic overflow = ScenarioCodes.CASH_OVERFLOW
                        .at(
                                side.values().get(SideSchema.CASH).origin(),
                                "the " + side.faction().title() + " side may open with " + opening
                                        + " in cash, but the game can count " + Short.MAX_VALUE)
                        .pointer("allowed: up to " + (Short.MAX_VALUE - opening + side.cash()))
                        .note("the game adds its income of " + side.incomeOn(map) + " and up to " + bonus
                                + ", and the sum turns negative");
                diagnostics.add(KnobFindings.citing(overflow, tuning, START_GIFT, START_LUCK));
            }
        }
    }

    /** The most that a side gets in a turn besides what its cities yield. */
    static long mostBonusIncome(Tuning tuning) {
        return tuning.whole(CAPITAL_INCOME) + (long) STRONGEST_BALANCE * tuning.whole(UNION_BONUS);
    }

    /** Whether every owner, income and capital is known. */
    static boolean isSound(Scenario scenario) {
        return scenario.map().isFinal()
                && scenario.sides().stream().allMatch(side -> side.capital().known())
                && scenario.map().cities().stream()
                        .allMatch(city -> city.values().isSound(MapSchema.OWNER)
                                && city.values().isSound(MapSchema.INCOME));
    }

    private static void capital(Scenario scenario, Side side, Diagnostics diagnostics) {
        Sourced<Integer> capital = side.capital();
        String title = "the " + side.faction().title();
        int income = scenario.tuning().whole(CAPITAL_INCOME);
        Sourced<Integer> ending = scenario.victory().get(ScenarioSchema.CAPITAL);
        if (capital.is(number -> number < 0 || number > scenario.map().lastNumber())) {
            diagnostics.add(
                    RoadRules.noSuchCity(capital, title + " capital", "the game reads outside its table of cities"));
        } else if (capital.is(number -> number == 0)
                && ending.is(on -> on > 0)
                && scenario.side(side.faction().enemy()).hasCapital()) {
            diagnostics.add(ScenarioCodes.LONE_CAPITAL
                    .at(capital.origin(), title + " side has no capital, but losing the capital ends the game")
                    .related(ending.origin(), "the ending is on")
                    .note("it loses after one turn")
                    .help("name a capital, or turn the ending off"));
        } else if (capital.is(number -> number == 0)) {
            diagnostics.add(ScenarioCodes.ODD_CAPITAL
                    .at(capital.origin(), title + " side has no capital")
                    .note("it goes without a capital's " + income + " income a turn"));
        }
        scenario.map()
                .city(capital)
                .filter(city -> city.isForeignTo(side.faction()))
                .ifPresent(city -> diagnostics.add(ScenarioCodes.ODD_CAPITAL
                        .at(capital.origin(), title + " capital is " + city.name() + ", which that side does not own")
                        .related(city.values().get(MapSchema.OWNER).origin(), "the city's owner")
                        .note("it yields its " + income + " a turn to that side all the same")));
    }
}

package org.cws.dsl.games.civilwar.scenario.rules;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__INCOME;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__OWNER;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SIDE__CAPITAL;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SIDE__CASH;

import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.CityMap;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.model.Tuning;
import org.cws.dsl.games.civilwar.scenario.map.Cities;
import org.cws.dsl.games.civilwar.scenario.map.CityReferences;
import org.cws.dsl.games.civilwar.scenario.opening.Budget;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.games.civilwar.scenario.tuning.Tunings;
import org.cws.dsl.text.Origins;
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
        CityMap map = scenario.getMap();
        if (!isSound(scenario)) {
            return;
        }
        long total = Cities.income(map.getCities());
        Tuning tuning = scenario.getTuning();
        long most = MOST_INCOME + mostBonusIncome(Tunings.builtIn()) - mostBonusIncome(tuning);
        if (total > most) {
            City richest = Collections.max(map.getCities(), Comparator.comparingInt(City::getIncome));
            Diagnostic overflow = ScenarioCodes.CASH_OVERFLOW
                    .at(
                            richest,
                            CITY__INCOME,
                            "the cities' income adds up to " + total + ", but the game can handle only " + most)
                    .pointer("the largest income")
                    .note("a side that takes them all gets more cash than the game can count");
            diagnostics.add(KnobFindings.citing(overflow, tuning, CAPITAL_INCOME, UNION_BONUS));
            return;
        }
        if (scenario.sides().stream()
                .map(Budget::new)
                .allMatch(budget -> budget.cityIncome() == 0 && budget.capitalIncome() == 0)) {
            boolean capitals = scenario.sides().stream().anyMatch(Side::hasCapital);
            Diagnostic none = ScenarioCodes.NO_INCOME
                    .at(
                            map,
                            "the game crashes, because neither side has income"
                                    + (capitals ? ", not even from a capital" : " or a capital"))
                    .note("the game divides by the sum of both sides' income");
            diagnostics.add(KnobFindings.citing(none, tuning, CAPITAL_INCOME));
        }

        int bonus = STRONGEST_BALANCE * Tunings.whole(tuning, START_GIFT) + Tunings.whole(tuning, START_LUCK);
        for (Side side : scenario.sides()) {
            long income = new Budget(side).cityIncome();
            long opening = side.getCash() + income + bonus;
            if (SideSchema.CASH.isSoundIn(side) && opening > Short.MAX_VALUE) {
                Diagnostic overflow = ScenarioCodes.CASH_OVERFLOW
                        .at(
                                side,
                                SIDE__CASH,
                                "the " + Faction.of(side).title() + " side may open with " + opening
                                        + " in cash, but the game can count only to " + Short.MAX_VALUE)
                        .pointer("allowed: up to " + (Short.MAX_VALUE - opening + side.getCash()))
                        .note("the game adds its income of " + income + " and up to " + bonus
                                + ", and the sum turns negative");
                diagnostics.add(KnobFindings.citing(overflow, tuning, START_GIFT, START_LUCK));
            }
        }
    }

    /** The most that a side gets in a turn besides what its cities yield. */
    static long mostBonusIncome(Tuning tuning) {
        return Tunings.whole(tuning, CAPITAL_INCOME) + (long) STRONGEST_BALANCE * Tunings.whole(tuning, UNION_BONUS);
    }

    /** Whether every owner, income and capital is known. */
    static boolean isSound(Scenario scenario) {
        return Cities.isFinal(scenario.getMap())
                && scenario.sides().stream().allMatch(side -> Origins.isKnown(side, SIDE__CAPITAL))
                && scenario.getMap().getCities().stream()
                        .allMatch(city -> MapSchema.OWNER.isSoundIn(city) && MapSchema.INCOME.isSoundIn(city));
    }

    private static void capital(Scenario scenario, Side side, Diagnostics diagnostics) {
        Sourced<Integer> capital = CityReferences.capitalOf(side);
        String title = "the " + Faction.of(side).title();
        int income = Tunings.whole(scenario.getTuning(), CAPITAL_INCOME);
        Sourced<Integer> ending = ScenarioSchema.CAPITAL.of(scenario.getVictory());
        if (capital.is(number -> number < 0 || number > Cities.lastNumber(scenario.getMap()))) {
            diagnostics.add(RoadRules.noSuchCity(capital, title + " capital", RoadRules.STRAY_CITY));
        } else if (capital.is(number -> number == 0)
                && ending.is(on -> on > 0)
                && side.enemy().hasCapital()) {
            diagnostics.add(ScenarioCodes.LONE_CAPITAL
                    .at(capital.origin(), title + " side loses after one turn, because it has no capital")
                    .related(ending.origin(), "this makes the loss of a capital end the game")
                    .help("name a capital, or write: victory { capital off }"));
        } else if (capital.is(number -> number == 0)) {
            diagnostics.add(ScenarioCodes.ODD_CAPITAL.at(
                    capital.origin(),
                    title + " side has no capital, so it goes without a capital's " + income + " income a turn"));
        }
        Optional.ofNullable(side.getCapital())
                .filter(city -> Cities.isForeignTo(city, Faction.of(side)))
                .ifPresent(city -> diagnostics.add(ScenarioCodes.ODD_CAPITAL
                        .at(
                                capital.origin(),
                                title + " capital is " + city.getName()
                                        + ", which that side does not own but still earns from")
                        .related(Origins.of(city, CITY__OWNER), "the city's owner")
                        .note("the side gets a capital's " + income + " a turn, whoever holds the city at the start")));
    }
}

package org.cws.dsl.games.civilwar.scenario.rules;

import java.util.List;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.games.civilwar.scenario.model.Army;
import org.cws.dsl.games.civilwar.scenario.model.City;
import org.cws.dsl.games.civilwar.scenario.model.Scenario;
import org.cws.dsl.games.civilwar.scenario.model.Side;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.OptionsSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** Foretells the crashes in play that come of dividing by cash or income, or of multiplying them. */
record MoneyInPlayRules(Scenario scenario, Diagnostics diagnostics) {
    /** The hundreds of men whom one unit of cash supplies. */
    private static final int SUPPLIED_PER_CASH = 10;

    void check() {
        if (!EconomyRules.isSound(scenario)
                || scenario.map().income() > EconomyRules.MOST_INCOME
                || !scenario.options().isSound(OptionsSchema.BALANCE)) {
            return;
        }
        for (Side side : scenario.sides()) {
            if (side.values().isSound(SideSchema.CASH)) {
                raid(side, scenario.side(side.faction().enemy()));
                side.armies().forEach(army -> supply(side, army));
            }
        }
        boolean onlyCapitals = scenario.sides().stream()
                .map(scenario::budget)
                .allMatch(budget -> budget.income() == budget.capitalIncome());
        if (onlyCapitals) {
            lastCapital();
        } else {
            laterRaid();
        }
    }

    private void raid(Side victim, Side raider) {
        long income = scenario.budget(victim).firstTurnIncome();
        Span cash = victim.values().get(SideSchema.CASH).origin();
        String title = "the " + victim.faction().title() + " side";
        int ships = raider.fleet().size();
        double share = 2 * scenario.tuning().number("raid_loss_per_ship") * ships;
        if (income == 0 && (ships > 0 || canBuildShips(raider))) {
            String more = Integer.toString(victim.cash() + 1);
            diagnostics.add(ScenarioCodes.RAID_CRASH
                    .at(cash, title + " starts with no cash, so a raid on it in the first turn crashes the game")
                    .note("the game takes this cash for the first turn's income, and stops with \"Division by zero\"")
                    .help("write cash " + more + " or more")
                    .fix(Fix.replacing(cash, more)));
        } else if (ships <= SideSchema.MOST_SHIPS && Math.round(share * Math.abs(income)) > Short.MAX_VALUE) {
            long most = (long) (Short.MAX_VALUE / share);
            long favour = income - victim.cash();
            diagnostics.add(ScenarioCodes.RAID_CRASH
                    .at(
                            cash,
                            title + " has cash " + victim.cash() + ", so a raid on it by " + ships
                                    + " ships in the first turn can crash the game")
                    .pointer("safe: " + (income > 0 ? "up to " + (most - favour) : "from " + (-most - favour)))
                    .related(raider.fleet().ships().origin(), "the raiders")
                    .note("the loss is reckoned from this cash, and the game stops with \"Overflow\"")
                    .help("bring the cash nearer to 0, or make the enemy's fleet smaller"));
        }
    }

    private boolean canBuildShips(Side side) {
        return scenario.budget(side).mostOpeningCash() >= scenario.tuning().whole("cost_ship")
                && side.citiesOn(scenario.map()).stream().anyMatch(city -> city.port() == MapSchema.FULL_PORT);
    }

    private void supply(Side side, Army army) {
        long supplied = scenario.budget(side).mostCash() * SUPPLIED_PER_CASH;
        long least = Math.floorDiv(supplied - 1, Short.MAX_VALUE) + 1;
        if (army.values().isSound(SideSchema.STRENGTH) && army.strength() < least) {
            long fatal = (long) army.strength() * Short.MAX_VALUE / SUPPLIED_PER_CASH + 1;
            int men = SideSchema.MEN.step();
            diagnostics.add(ScenarioCodes.SUPPLY_CRASH
                    .at(
                            army.values().get(SideSchema.STRENGTH).origin(),
                            "army " + army.commander() + " has only " + Wording.grouped((long) army.strength() * men)
                                    + " men, so supplying it can crash the game")
                    .pointer("safe: " + Wording.grouped(least * men) + " men or more")
                    .note("the game divides cash by strength, and stops with \"Overflow\" once the "
                            + side.faction().title() + " side holds " + fatal)
                    .help("make the army larger"));
        }
    }

    /** A side lasts as long as it has an army, and so mostly a city. The capital ending stops the game before this. */
    private void laterRaid() {
        List<City> cities = scenario.map().cities();
        boolean keepsCapitals = scenario.victory().value(ScenarioSchema.CAPITAL) > 0
                && scenario.sides().stream().anyMatch(Side::hasCapital);
        boolean hasShips =
                scenario.sides().stream().anyMatch(side -> side.fleet().size() > 0)
                        || cities.stream().anyMatch(city -> city.port() == MapSchema.FULL_PORT);
        if (keepsCapitals || !hasShips) {
            return;
        }
        cities.stream()
                .filter(city -> city.income() == 0)
                .findFirst()
                .ifPresent(city -> diagnostics.add(ScenarioCodes.RAID_CRASH
                        .at(
                                city.values().get(MapSchema.INCOME).origin(),
                                city.name() + " has no income, so a raid on a side that is left with only such cities"
                                        + " crashes the game")
                        .note("once its capital has fallen, the game divides by its income of 0")
                        .help("give every city an income of 1 or more, or write: victory { capital on }")));
    }

    private void lastCapital() {
        scenario.sides().stream()
                .filter(side -> scenario.budget(side).capitalIncome() > 0)
                .findFirst()
                .ifPresent(side -> diagnostics.add(ScenarioCodes.INCOME_CRASH
                        .at(
                                scenario.map().origin(),
                                "no city of either side has income, so the game crashes when the last capital falls")
                        .related(side.capital().origin(), "only capitals yield anything")
                        .note("it divides by the sum of both sides' income, and stops with \"Overflow\"")
                        .help("give some income to a city that a side owns")));
    }
}

package org.cws.dsl.games.civilwar.scenario.rules;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.ARMY__STRENGTH;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__INCOME;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.FLEET__SHIPS;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SIDE__CAPITAL;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SIDE__CASH;

import java.util.List;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.games.civilwar.model.Army;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.scenario.map.Cities;
import org.cws.dsl.games.civilwar.scenario.opening.Budget;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.OptionsSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.games.civilwar.scenario.tuning.Tunings;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** Foretells the crashes in play that come of dividing by cash or income, or of multiplying them. */
record MoneyInPlayRules(Scenario scenario, Diagnostics diagnostics) {
    /** The hundreds of men whom one unit of cash supplies. */
    private static final int SUPPLIED_PER_CASH = 10;

    void check() {
        if (!EconomyRules.isSound(scenario)
                || Cities.income(scenario.getMap().getCities()) > EconomyRules.MOST_INCOME
                || !OptionsSchema.BALANCE.isSoundIn(scenario.getOptions())) {
            return;
        }
        for (Side side : scenario.sides()) {
            if (SideSchema.CASH.isSoundIn(side)) {
                raid(side, side.enemy());
                side.getArmies().forEach(army -> supply(side, army));
            }
        }
        boolean onlyCapitals = scenario.sides().stream()
                .map(Budget::new)
                .allMatch(budget -> budget.income() == budget.capitalIncome());
        if (onlyCapitals) {
            lastCapital();
        } else {
            laterRaid();
        }
    }

    private void raid(Side victim, Side raider) {
        long income = new Budget(victim).firstTurnIncome();
        Span cash = Origins.of(victim, SIDE__CASH);
        String title = "the " + Faction.of(victim).title() + " side";
        int ships = raider.getFleet().size();
        double share = 2 * Tunings.number(scenario.getTuning(), "raid_loss_per_ship") * ships;
        if (income == 0 && (ships > 0 || canBuildShips(raider))) {
            String more = Integer.toString(victim.getCash() + 1);
            diagnostics.add(ScenarioCodes.RAID_CRASH
                    .at(cash, title + " starts with no cash, so a raid on it in the first turn crashes the game")
                    .note("the game takes this cash for the first turn's income, and stops with \"Division by zero\"")
                    .help("write cash " + more + " or more")
                    .fix(Fix.replacing(cash, more)));
        } else if (ships <= SideSchema.MOST_SHIPS && Math.round(share * Math.abs(income)) > Short.MAX_VALUE) {
            long most = (long) (Short.MAX_VALUE / share);
            long favour = income - victim.getCash();
            diagnostics.add(ScenarioCodes.RAID_CRASH
                    .at(
                            cash,
                            title + " has cash " + victim.getCash() + ", so a raid on it by " + ships
                                    + " ships in the first turn can crash the game")
                    .pointer("safe: " + (income > 0 ? "up to " + (most - favour) : "from " + (-most - favour)))
                    .related(Origins.of(raider.getFleet(), FLEET__SHIPS), "the raiders")
                    .note("the loss is reckoned from this cash, and the game stops with \"Overflow\"")
                    .help("bring the cash nearer to 0, or make the enemy's fleet smaller"));
        }
    }

    private boolean canBuildShips(Side side) {
        return new Budget(side).mostOpeningCash() >= Tunings.whole(scenario.getTuning(), "cost_ship")
                && Cities.ownedBy(side).stream().anyMatch(city -> city.getPort() == MapSchema.FULL_PORT);
    }

    private void supply(Side side, Army army) {
        long supplied = new Budget(side).mostCash() * SUPPLIED_PER_CASH;
        long least = Math.floorDiv(supplied - 1, Short.MAX_VALUE) + 1;
        if (SideSchema.STRENGTH.isSoundIn(army) && army.getStrength() < least) {
            long fatal = (long) army.getStrength() * Short.MAX_VALUE / SUPPLIED_PER_CASH + 1;
            int men = SideSchema.MEN.step();
            diagnostics.add(ScenarioCodes.SUPPLY_CRASH
                    .at(
                            army,
                            ARMY__STRENGTH,
                            "army " + army.getName() + " has only " + Wording.grouped((long) army.getStrength() * men)
                                    + " men, so supplying it can crash the game")
                    .pointer("safe: " + Wording.grouped(least * men) + " men or more")
                    .note("the game divides cash by strength, and stops with \"Overflow\" once the "
                            + Faction.of(side).title() + " side holds " + fatal)
                    .help("make the army larger"));
        }
    }

    /** A side lasts as long as it has an army, and so mostly a city. The capital ending stops the game before this. */
    private void laterRaid() {
        List<City> cities = scenario.getMap().getCities();
        boolean keepsCapitals = scenario.getVictory().getCapital() > 0
                && scenario.sides().stream().anyMatch(Side::hasCapital);
        boolean hasShips =
                scenario.sides().stream().anyMatch(side -> side.getFleet().size() > 0)
                        || cities.stream().anyMatch(city -> city.getPort() == MapSchema.FULL_PORT);
        if (keepsCapitals || !hasShips) {
            return;
        }
        cities.stream()
                .filter(city -> city.getIncome() == 0)
                .findFirst()
                .ifPresent(city -> diagnostics.add(ScenarioCodes.RAID_CRASH
                        .at(
                                city,
                                CITY__INCOME,
                                city.getName()
                                        + " has no income, so a raid on a side that is left with only such cities"
                                        + " crashes the game")
                        .note("once its capital has fallen, the game divides by its income of 0")
                        .help("give every city an income of 1 or more, or write: victory { capital on }")));
    }

    private void lastCapital() {
        scenario.sides().stream()
                .filter(side -> new Budget(side).capitalIncome() > 0)
                .findFirst()
                .ifPresent(side -> diagnostics.add(ScenarioCodes.INCOME_CRASH
                        .at(
                                scenario.getMap(),
                                "no city of either side has income, so the game crashes when the last capital falls")
                        .related(Origins.of(side, SIDE__CAPITAL), "only capitals yield anything")
                        .note("it divides by the sum of both sides' income, and stops with \"Overflow\"")
                        .help("give some income to a city that a side owns")));
    }
}

package org.cws.dsl.games.civilwar.scenario.rules;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.ARMY__COMMANDER;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.ARMY__STRENGTH;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__INCOME;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.COMMANDER__RATING;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.model.Army;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.Commander;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.model.Tuning;
import org.cws.dsl.games.civilwar.scenario.map.Cities;
import org.cws.dsl.games.civilwar.scenario.opening.Budget;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.games.civilwar.scenario.tuning.Tunings;
import org.cws.dsl.text.Wording;

/** Foretells the crashes and endless loops in play that come of too many armies, or too large or too fast ones. */
record TroopsInPlayRules(Scenario scenario, Diagnostics diagnostics) {
    /** An army beside a city threatens it in full, and by a tenth more through each of the city's five other roads. */
    private static final int MOST_TOGETHER = (int) (Short.MAX_VALUE / 1.5);

    /** An army's place in the order of moves is at least 401, less 100 for each two points of rating, in 16 bits. */
    private static final int MOST_RATING = 2 * ((401 - Short.MIN_VALUE) / 100) + 1;

    private static final int TURNS_A_YEAR = 6;

    void check() {
        for (Side side : scenario.sides()) {
            threat(side);
            side.getCommanders().forEach(this::march);
            if (side.isComputer() && (Faction.of(side) == Faction.UNION || !scenario.hasRealism())) {
                invasion(side);
            }
            if (scenario.hasRealism()
                    && SideSchema.CASH.isSoundIn(side)
                    && Cities.income(scenario.getMap().getCities()) <= EconomyRules.MOST_INCOME) {
                scenario.getMap().getCities().stream()
                        .filter(city -> MapSchema.INCOME.isSoundIn(city)
                                && MapSchema.OWNER.isSoundIn(city)
                                && city.getOwner() != side.enemy().number())
                        .max(Comparator.comparingInt(City::getIncome))
                        .ifPresent(richest -> recruits(side, richest));
            }
        }
    }

    private void threat(Side side) {
        if (ArmyRules.hasSoundStrength(side) && side.strength() > MOST_TOGETHER && side.strength() <= Short.MAX_VALUE) {
            Army largest = Collections.max(side.getArmies(), Comparator.comparingInt(Army::getStrength));
            diagnostics.add(ScenarioCodes.THREAT_CRASH
                    .at(
                            largest,
                            ARMY__STRENGTH,
                            "the " + Faction.of(side).title() + " side has " + men(side.strength()) + ", and more than "
                                    + men(MOST_TOGETHER) + " near one city can crash the game")
                    .pointer("its largest army")
                    .note("the game adds up the threat to each city, and stops with \"Overflow\"")
                    .help("make the armies smaller, and leave room for them to grow"));
        }
    }

    private void march(Commander commander) {
        if (SideSchema.RATING.isSoundIn(commander) && commander.getRating() > MOST_RATING) {
            diagnostics.add(ScenarioCodes.MARCH_CRASH
                    .at(
                            commander,
                            COMMANDER__RATING,
                            "with rating " + commander.getRating() + ", a march of " + commander.getName()
                                    + "'s army can crash the game")
                    .pointer("safe: up to " + MOST_RATING)
                    .note("so high a rating upsets the order of moves, and the game moves an army that does not exist")
                    .help("give him a rating of 1 to 10"));
        }
    }

    /** Each landing makes an army. Even a map without neutral ports can get one, by a riot. */
    private void invasion(Side side) {
        List<Army> armies = side.getArmies();
        long ports = scenario.getMap().getCities().stream()
                .filter(city -> city.takesShips() && MapSchema.OWNER.isSoundIn(city) && city.getOwner() == 0)
                .count();
        long safe = SideSchema.ROSTER_SIZE - Math.max(1, ports);
        if (safe > 0 && armies.size() > safe && armies.size() <= SideSchema.ROSTER_SIZE) {
            diagnostics.add(ScenarioCodes.INVASION_HANG
                    .at(
                            armies.get((int) safe),
                            ARMY__COMMANDER,
                            "the computer's " + Faction.of(side).title() + " side has " + armies.size()
                                    + " armies, so a landing at a neutral port can hang the game")
                    .pointer("this is the first too many")
                    .note("with " + Tunings.whole(scenario.getTuning(), "invade_ships_least")
                            + " ships there it lands a new army; once it has " + SideSchema.ROSTER_SIZE
                            + ", \"No more commanders\" repeats for ever")
                    .help("start it with " + safe + " armies at most"));
        }
    }

    /** A side may recruit in one city again and again, as long as its cash lasts. */
    private void recruits(Side side, City city) {
        Tuning tuning = scenario.getTuning();
        Budget budget = new Budget(side);
        long income = budget.income() + (city.getOwner() == 0 ? city.getIncome() : 0);
        long levies = (budget.leastOpeningCash() + TURNS_A_YEAR * income) / Tunings.whole(tuning, "cost_recruit");
        long first = (long) Tunings.whole(tuning, "recruit_per_value") * city.getIncome()
                + Tunings.whole(tuning, "recruit_base");
        long further = (long) Tunings.whole(tuning, "reinforce_per_value") * city.getIncome()
                + Tunings.whole(tuning, "reinforce_base");
        long size = first + (levies - 1) * further;
        if (size > Short.MAX_VALUE) {
            diagnostics.add(ScenarioCodes.RECRUIT_CRASH
                    .at(
                            city,
                            CITY__INCOME,
                            "with income " + city.getIncome() + ", " + city.getName() + " lets the "
                                    + Faction.of(side).title() + " side recruit " + men(size)
                                    + " in a year, which can crash the game")
                    .note("an army of more than " + men(Short.MAX_VALUE)
                            + " turns negative, and the game later stops with \"Overflow\"")
                    .help("lower its income or the side's cash, or write: options { realism off }"));
        }
    }

    private static String men(long hundreds) {
        return Wording.grouped(hundreds * SideSchema.MEN.step()) + " men";
    }
}

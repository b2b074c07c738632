package org.cws.dsl.games.civilwar.scenario.rules;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.scenario.model.Army;
import org.cws.dsl.games.civilwar.scenario.model.Budget;
import org.cws.dsl.games.civilwar.scenario.model.City;
import org.cws.dsl.games.civilwar.scenario.model.Commander;
import org.cws.dsl.games.civilwar.scenario.model.Roster;
import org.cws.dsl.games.civilwar.scenario.model.Scenario;
import org.cws.dsl.games.civilwar.scenario.model.Side;
import org.cws.dsl.games.civilwar.scenario.model.Tuning;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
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
            side.roster().commanders().forEach(this::march);
            if (scenario.isComputer(side.faction()) && (side.faction() == Faction.UNION || !scenario.hasRealism())) {
                invasion(side);
            }
            if (scenario.hasRealism()
                    && side.values().isSound(SideSchema.CASH)
                    && scenario.map().income() <= EconomyRules.MOST_INCOME) {
                scenario.map().cities().stream()
                        .filter(city -> city.values().isSound(MapSchema.INCOME)
                                && city.values().isSound(MapSchema.OWNER)
                                && city.owner() != side.faction().enemy().number())
                        .max(Comparator.comparingInt(City::income))
                        .ifPresent(richest -> recruits(side, richest));
            }
        }
    }

    private void threat(Side side) {
        if (ArmyRules.hasSoundStrength(side) && side.strength() > MOST_TOGETHER && side.strength() <= Short.MAX_VALUE) {
            Army largest = Collections.max(side.armies(), Comparator.comparingInt(Army::strength));
            diagnostics.add(ScenarioCodes.THREAT_CRASH
                    .at(
                            largest.values().get(SideSchema.STRENGTH).origin(),
                            "the " + side.faction().title() + " side has " + men(side.strength()) + ", and more than "
                                    + men(MOST_TOGETHER) + " near one city can crash the game")
                    .pointer("its largest army")
                    .note("the game adds up the threat to each city, and stops with \"Overflow\"")
                    .help("make the armies smaller, and leave room for them to grow"));
        }
    }

    private void march(Commander commander) {
        if (commander.values().isSound(SideSchema.RATING) && commander.rating() > MOST_RATING) {
            diagnostics.add(ScenarioCodes.MARCH_CRASH
                    .at(
                            commander.values().get(SideSchema.RATING).origin(),
                            "with rating " + commander.rating() + ", a march of " + commander.name()
                                    + "'s army can crash the game")
                    .pointer("safe: up to " + MOST_RATING)
                    .note("the order of moves wraps round, and the game moves an army that does not exist")
                    .help("give him a rating of 1 to 10"));
        }
    }

    /** Each landing makes an army. Even a map without neutral ports can get one, by a riot. */
    private void invasion(Side side) {
        List<Army> armies = side.armies();
        long ports = scenario.map().cities().stream()
                .filter(city -> city.takesShips() && city.values().isSound(MapSchema.OWNER) && city.owner() == 0)
                .count();
        long safe = Roster.SIZE - Math.max(1, ports);
        if (safe > 0 && armies.size() > safe && armies.size() <= Roster.SIZE) {
            diagnostics.add(ScenarioCodes.INVASION_HANG
                    .at(
                            armies.get((int) safe).commander().origin(),
                            "the computer's " + side.faction().title() + " side has " + armies.size()
                                    + " armies, so a landing at a neutral port can hang the game")
                    .pointer("this is the first too many")
                    .note("with " + scenario.tuning().whole("invade_ships_least")
                            + " ships there it lands a new army; once it has " + Roster.SIZE
                            + ", \"No more commanders\" repeats for ever")
                    .help("start it with " + safe + " armies at most"));
        }
    }

    /** A side may recruit in one city again and again, as long as its cash lasts. */
    private void recruits(Side side, City city) {
        Tuning tuning = scenario.tuning();
        Budget budget = scenario.budget(side);
        long income = budget.income() + (city.owner() == 0 ? city.income() : 0);
        long levies = (budget.leastOpeningCash() + TURNS_A_YEAR * income) / tuning.whole("cost_recruit");
        long first = (long) tuning.whole("recruit_per_value") * city.income() + tuning.whole("recruit_base");
        long further = (long) tuning.whole("reinforce_per_value") * city.income() + tuning.whole("reinforce_base");
        long size = first + (levies - 1) * further;
        if (size > Short.MAX_VALUE) {
            diagnostics.add(ScenarioCodes.RECRUIT_CRASH
                    .at(
                            city.values().get(MapSchema.INCOME).origin(),
                            "with income " + city.income() + ", " + city.name() + " lets the "
                                    + side.faction().title() + " side recruit " + men(size)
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

package org.cws.dsl.games.civilwar.scenario.model;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.games.civilwar.scenario.values.GameDate;
import org.cws.dsl.text.Sourced;

/** What one side has when play begins, and what it lacks for each ending, as the game computes them. */
public record OpeningBalance(Scenario scenario, Side side) {
    private static final int DECEMBER = 12;
    private static final double ALL = 100;

    public OpeningBalance enemy() {
        return new OpeningBalance(scenario, scenario.side(side.faction().enemy()));
    }

    public long men() {
        return side.men();
    }

    public Budget budget() {
        return scenario.budget(side);
    }

    public int ironclads() {
        return scenario.allowsIronclads() ? side.fleet().ironclads() : 0;
    }

    public int cities() {
        return side.citiesOn(scenario.map()).size();
    }

    /** The cities that win the game; 0 if that ending is off. */
    public long citiesToWin() {
        return Math.max(0, citiesIn(scenario.victory().value(ScenarioSchema.CITIES)));
    }

    /** The cities that the game makes of a percentage. */
    public static long citiesIn(int share) {
        return Math.round(share / ALL * CityMap.SIZE);
    }

    /** Its income each turn, with the capital's and the computer Union's bonus. */
    public long income() {
        return budget().income();
    }

    /** Its percentage of both sides' income. */
    public double incomeShare() {
        long both = income() + enemy().income();
        return both == 0 ? 0 : ALL * income() / both;
    }

    public boolean winsByCities() {
        return citiesToWin() > 0 && cities() >= citiesToWin();
    }

    public boolean winsByIncome() {
        int share = scenario.victory().value(ScenarioSchema.INCOME);
        return share > 0 && incomeShare() >= share;
    }

    public boolean winsByRatio() {
        long ratio = scenario.victory().value(ScenarioSchema.RATIO);
        return ratio > 0 && side.strength() > ratio * enemy().side.strength();
    }

    /** The cities that it must take to reach the ending by cities. */
    public long citiesShort() {
        return Math.max(0, citiesToWin() - cities());
    }

    /** The income that it must take from the enemy to reach the ending by income. */
    public long incomeShort() {
        long both = income() + enemy().income();
        long needed = (long) Math.ceil(scenario.victory().value(ScenarioSchema.INCOME) * (double) both / ALL);
        return Math.max(0, needed - income());
    }

    /** The men that it must add to reach the ending by ratio, while the enemy's stay as they are. */
    public long menShort() {
        long ratio = scenario.victory().value(ScenarioSchema.RATIO);
        return Math.max(0, ratio * enemy().side.strength() + 1 - side.strength()) * SideSchema.MEN.step();
    }

    /** The fewest roads from any of its armies to the enemy's capital; nothing if none can get there. */
    public OptionalInt roadsToEnemyCapital() {
        Map<Integer, Integer> roads = new HashMap<>();
        Deque<Integer> open = new ArrayDeque<>();
        side.armies().forEach(army -> reach(army.city(), 0, roads, open));
        while (!open.isEmpty()) {
            int from = open.remove();
            for (Sourced<Integer> link : scenario.map().city(from).orElseThrow().links()) {
                reach(link, roads.get(from) + 1, roads, open);
            }
        }
        Integer found = roads.get(enemy().side.capital().value());
        return found == null ? OptionalInt.empty() : OptionalInt.of(found);
    }

    private void reach(Sourced<Integer> city, int distance, Map<Integer, Integer> roads, Deque<Integer> open) {
        if (scenario.map().city(city).isPresent() && roads.putIfAbsent(city.value(), distance) == null) {
            open.add(city.value());
        }
    }

    /** The turns that are played before the deadline ends the game; nothing if it never does. */
    public static OptionalInt turnsToDeadline(Scenario scenario) {
        GameDate deadline = scenario.victory().value(ScenarioSchema.DEADLINE);
        int lastYear = deadline.year().value();
        int month = scenario.begins().month().value();
        int year = scenario.begins().year().value();
        if (lastYear <= 0 || lastYear > Short.MAX_VALUE || year != (short) year || month < 1 || month > DECEMBER) {
            return OptionalInt.empty();
        }
        int limit = Math.max(year, lastYear) + 1;
        for (int turns = 1; year <= limit; turns++) {
            month += 2;
            if (month > DECEMBER) {
                month = 1;
                year++;
            }
            if (year >= lastYear && month >= deadline.month().value()) {
                return OptionalInt.of(turns);
            }
        }
        return OptionalInt.empty();
    }
}

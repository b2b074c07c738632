package org.cws.dsl.games.civilwar.scenario.opening;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.CityLink;
import org.cws.dsl.games.civilwar.model.GameDate;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.scenario.map.Cities;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;

/** What one side has when play begins, and what it lacks for each ending, as the game computes them. */
public record OpeningBalance(Side side) {
    public static final int FIRST_IRONCLAD_YEAR = 1862;

    private static final int DECEMBER = 12;
    private static final double ALL = 100;

    public OpeningBalance enemy() {
        return new OpeningBalance(side.enemy());
    }

    public long men() {
        return side.strength() * SideSchema.MEN.step();
    }

    public Budget budget() {
        return new Budget(side);
    }

    /** If not, the game makes every ship wooden when it loads. */
    public static boolean allowsIronclads(Scenario scenario) {
        return !scenario.hasRealism() || scenario.getBegins().getYear() >= FIRST_IRONCLAD_YEAR;
    }

    public int ironclads() {
        return allowsIronclads(side.scenario()) ? side.getFleet().ironclads() : 0;
    }

    public int cities() {
        return Cities.ownedBy(side).size();
    }

    /** The cities that win the game; 0 if that ending is off. */
    public long citiesToWin() {
        return Math.max(0, citiesIn(side.scenario().getVictory().getCities()));
    }

    /** The cities that the game makes of a percentage. */
    public static long citiesIn(int share) {
        return Math.round(share / ALL * MapSchema.CITY_COUNT);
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
        int share = side.scenario().getVictory().getIncome();
        return share > 0 && incomeShare() >= share;
    }

    public boolean winsByRatio() {
        long ratio = side.scenario().getVictory().getRatio();
        return ratio > 0 && side.strength() > ratio * side.enemy().strength();
    }

    /** The cities that it must take to reach the ending by cities. */
    public long citiesShort() {
        return Math.max(0, citiesToWin() - cities());
    }

    /** The income that it must take from the enemy to reach the ending by income. */
    public long incomeShort() {
        long both = income() + enemy().income();
        long needed = (long) Math.ceil(side.scenario().getVictory().getIncome() * (double) both / ALL);
        return Math.max(0, needed - income());
    }

    /** The men that it must add to reach the ending by ratio, while the enemy's stay as they are. */
    public long menShort() {
        long ratio = side.scenario().getVictory().getRatio();
        return Math.max(0, ratio * side.enemy().strength() + 1 - side.strength()) * SideSchema.MEN.step();
    }

    /** The fewest roads from any of its armies to the enemy's capital; nothing if none can get there. */
    public OptionalInt roadsToEnemyCapital() {
        Map<City, Integer> roads = new HashMap<>();
        Deque<City> open = new ArrayDeque<>();
        side.getArmies().forEach(army -> reach(army.getCity(), 0, roads, open));
        while (!open.isEmpty()) {
            City from = open.remove();
            for (CityLink link : from.getLinks()) {
                reach(link.getCity(), roads.get(from) + 1, roads, open);
            }
        }
        Integer found = roads.get(side.enemy().getCapital());
        return found == null ? OptionalInt.empty() : OptionalInt.of(found);
    }

    private static void reach(City city, int distance, Map<City, Integer> roads, Deque<City> open) {
        if (city != null && roads.putIfAbsent(city, distance) == null) {
            open.add(city);
        }
    }

    /** The turns that are played before the deadline ends the game; nothing if it never does. */
    public static OptionalInt turnsToDeadline(Scenario scenario) {
        GameDate deadline = ScenarioSchema.DEADLINE.of(scenario.getVictory()).value();
        int lastYear = deadline.getYear();
        int month = scenario.getBegins().getMonth();
        int year = scenario.getBegins().getYear();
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
            if (year >= lastYear && month >= deadline.getMonth()) {
                return OptionalInt.of(turns);
            }
        }
        return OptionalInt.empty();
    }
}

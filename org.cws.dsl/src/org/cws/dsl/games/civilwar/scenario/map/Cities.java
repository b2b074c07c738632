package org.cws.dsl.games.civilwar.scenario.map;

import java.util.List;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.CityMap;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.text.Origins;

/** What rules and pictures ask of a map and its cities. */
public final class Cities {
    private Cities() {}

    /** The highest number that may stand for a city. A map of the wrong size is a mistake of its own. */
    public static int lastNumber(CityMap map) {
        return Math.max(MapSchema.CITY_COUNT, map.getCities().size());
    }

    /** Whether a map has all its cities, so that numbers and totals mean what they will in the game. */
    public static boolean isFinal(CityMap map) {
        return Origins.isComplete(map) && map.getCities().size() == MapSchema.CITY_COUNT;
    }

    /** What some cities yield together. */
    public static long income(List<City> cities) {
        return cities.stream().mapToLong(City::getIncome).sum();
    }

    public static List<City> ownedBy(Side side) {
        int owner = side.number();
        return side.scenario().getMap().getCities().stream()
                .filter(city -> city.getOwner() == owner)
                .toList();
    }

    /** Whether it is certain that a side does not own a city. */
    public static boolean isForeignTo(City city, Faction faction) {
        return MapSchema.OWNER.isSoundIn(city) && city.getOwner() != faction.number();
    }
}

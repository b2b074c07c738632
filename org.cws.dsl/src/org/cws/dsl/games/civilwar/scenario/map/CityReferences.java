package org.cws.dsl.games.civilwar.scenario.map;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY_BOUND__CITY;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SIDE__CAPITAL;

import com.google.common.collect.Iterables;
import java.util.List;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.CityBound;
import org.cws.dsl.games.civilwar.model.CityLink;
import org.cws.dsl.games.civilwar.model.CityMap;
import org.cws.dsl.games.civilwar.model.CivilWarFactory;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;

/** Converts between the references to cities and the numbers that stand for them. Numbers are set first, then linked. */
public final class CityReferences {
    private CityReferences() {}

    public static <B extends CityBound> B setCity(B bound, Sourced<Integer> number) {
        bound.setRawCity(number.value());
        Origins.note(bound, CITY_BOUND__CITY, number);
        return bound;
    }

    public static void setCapital(Side side, Sourced<Integer> number) {
        side.setRawCapital(number.value());
        Origins.note(side, SIDE__CAPITAL, number);
    }

    /** Fills a city's next slot. */
    public static void addLink(City city, Sourced<Integer> number) {
        city.getLinks().add(setCity(CivilWarFactory.eINSTANCE.createCityLink(), number));
    }

    /** Turns the number of each link into a reference, if the map has such a city. The empty slots at the end go. */
    public static void linkRoads(CityMap map) {
        for (City city : map.getCities()) {
            List<CityLink> links = city.getLinks();
            while (!links.isEmpty() && numberOf(Iterables.getLast(links)).is(number -> number == 0)) {
                links.remove(links.size() - 1);
            }
            links.forEach(link -> link(link, map));
        }
    }

    /** The same for the capitals, armies and fleets. */
    public static void linkSides(Scenario scenario) {
        CityMap map = scenario.getMap();
        for (Side side : scenario.sides()) {
            side.getArmies().forEach(army -> link(army, map));
            link(side.getFleet(), map);
            side.setCapital(map.city(side.getRawCapital()));
            if (side.getCapital() != null) {
                side.setRawCapital(0);
            }
        }
    }

    private static void link(CityBound bound, CityMap map) {
        bound.setCity(map.city(bound.getRawCity()));
        if (bound.getCity() != null) {
            bound.setRawCity(0);
        }
    }

    /** The number that the file holds, and where it was written. */
    public static Sourced<Integer> numberOf(CityBound bound) {
        return Origins.sourced(bound, CITY_BOUND__CITY, bound.getCityNumber());
    }

    public static Sourced<Integer> capitalOf(Side side) {
        return Origins.sourced(side, SIDE__CAPITAL, side.getCapitalNumber());
    }

    public static Span originOf(CityBound bound) {
        return Origins.of(bound, CITY_BOUND__CITY);
    }
}

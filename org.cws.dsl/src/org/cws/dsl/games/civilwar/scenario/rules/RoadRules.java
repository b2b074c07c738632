package org.cws.dsl.games.civilwar.scenario.rules;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY_BOUND__CITY;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__NAME;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.CityLink;
import org.cws.dsl.games.civilwar.model.CityMap;
import org.cws.dsl.games.civilwar.scenario.map.Cities;
import org.cws.dsl.games.civilwar.scenario.map.CityReferences;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.text.MoreLists;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** Guarantees that roads fit their slots, lead to cities, and join the whole map. */
record RoadRules(CityMap map, Diagnostics diagnostics) {
    static final String STRAY_CITY = "the game looks for a city that is not there, and may crash";

    void check() {
        // A misspelt or lost link may be the very one that seems to be missing.
        boolean allKnown = Origins.isComplete(map)
                && map.getCities().stream()
                        .flatMap(city -> city.getLinks().stream())
                        .allMatch(link -> link.getCity() != null || isGap(link));
        for (City city : map.getCities()) {
            slots(city, allKnown);
            for (int slot = 0; isWorthChecking(city) && slot < city.getLinks().size(); slot++) {
                link(city, slot);
            }
        }
        if (allKnown && Cities.isFinal(map)) {
            reach();
        }
    }

    /** More roads than a map has cities are one mistake, and to hold each against the others would take very long. */
    private static boolean isWorthChecking(City city) {
        return city.getLinks().size() <= MapSchema.CITY_COUNT;
    }

    private void slots(City city, boolean allKnown) {
        if (allKnown && city.getLinks().stream().allMatch(RoadRules::isGap)) {
            diagnostics.add(ScenarioCodes.CITY_WITHOUT_LINKS
                    .at(
                            city,
                            CITY__NAME,
                            "no road leaves " + city.getName()
                                    + ", so the game sends an army that moves from there to an unrelated city")
                    .help("add a link here, or at a neighbour"));
        } else if (city.getLinks().size() > MapSchema.LINK_SLOTS) {
            List<String> neighbours = city.getLinks().stream()
                    .map(link -> link.getCity() != null
                            ? link.getCity().getName()
                            : CityReferences.originOf(link).text())
                    .toList();
            diagnostics.add(ScenarioCodes.TOO_MANY_LINKS
                    .at(
                            city.getLinks().get(MapSchema.LINK_SLOTS),
                            CITY_BOUND__CITY,
                            city.getName() + " has " + city.getLinks().size() + " roads, but the game allows a city "
                                    + MapSchema.LINK_SLOTS)
                    .pointer("this is the first too many")
                    .related(Origins.of(city, CITY__NAME), "its roads lead to " + Wording.allOf(neighbours))
                    .note("a road that is written at its other end counts too"));
        }
    }

    private void link(City city, int slot) {
        CityLink link = city.getLinks().get(slot);
        City other = link.getCity();
        List<CityLink> earlier = city.getLinks().subList(0, slot);
        Optional<CityLink> twin =
                earlier.stream().filter(one -> one.getCity() == other).findFirst();
        if (other == null) {
            if (Origins.isKnown(link, CITY_BOUND__CITY) && !isSound(link)) {
                diagnostics.add(noSuchCity(
                        CityReferences.numberOf(link),
                        "a road from " + city.getName(),
                        "the game crashes in the move menu"));
            }
        } else if (other == city) {
            diagnostics.add(ScenarioCodes.ODD_LINK.at(
                    link,
                    CITY_BOUND__CITY,
                    city.getName() + " has a road to itself, which wastes one of its six roads"));
        } else if (twin.isPresent()) {
            diagnostics.add(ScenarioCodes.ODD_LINK
                    .at(
                            link,
                            CITY_BOUND__CITY,
                            city.getName() + " has the road to " + other.getName()
                                    + " twice, which wastes one of its six roads")
                    .related(CityReferences.originOf(twin.get()), "the first is here"));
        } else {
            if (slot > 0 && isGap(earlier.get(slot - 1))) {
                String road = "the road from " + city.getName() + " to " + other.getName();
                diagnostics.add(ScenarioCodes.ODD_LINK
                        .at(link, CITY_BOUND__CITY, "the computer never takes " + road)
                        .note("it stops reading a city's roads at the first empty place in the list, and one"
                                + " comes before this road"));
            }
            if (isWorthChecking(other)
                    && !other.linksTo(city)
                    && other.getLinks().stream().allMatch(this::isSound)) {
                diagnostics.add(oneWay(city, CityReferences.originOf(link), other));
            }
        }
    }

    private static boolean isGap(CityLink link) {
        return link.getCity() == null && CityReferences.numberOf(link).is(to -> to == 0);
    }

    /** Whether it has a number that a full map would have a city for, or is a gap. */
    private boolean isSound(CityLink link) {
        return CityReferences.numberOf(link).is(to -> to >= 0 && to <= Cities.lastNumber(map));
    }

    private static Diagnostic oneWay(City city, Span link, City other) {
        Diagnostic oneWay = ScenarioCodes.ONE_WAY_LINK
                .at(link, "armies can march from " + city.getName() + " to " + other.getName() + ", but not back")
                .note("the game draws this road like any other");
        return link.text().startsWith("oneway")
                ? oneWay.help("drop 'oneway', or write @allow(one-way-link) before the city")
                        .fix(new Fix("Make the road two-way", link, other.getName()))
                : oneWay.related(Origins.of(other, CITY__NAME), "this city does not list it");
    }

    static Diagnostic noSuchCity(Sourced<Integer> number, String holder, String consequence) {
        return ScenarioCodes.NO_SUCH_CITY
                .at(number.origin(), holder + " names city number " + number + ", which does not exist")
                .pointer("cities: 1 to " + MapSchema.CITY_COUNT)
                .note(consequence);
    }

    /** The largest group of cities that all reach each other counts as the map. */
    private void reach() {
        long[] reached = new long[MapSchema.CITY_COUNT];
        for (int i = 0; i < reached.length; i++) {
            reached[i] = map.getCities().get(i).getLinks().stream()
                    .filter(link -> link.getCity() != null)
                    .mapToLong(link -> 1L << (link.getCityNumber() - 1))
                    .reduce(1L << i, (a, b) -> a | b);
        }
        for (int via = 0; via < reached.length; via++) {
            for (int i = 0; i < reached.length; i++) {
                reached[i] |= (reached[i] >> via & 1) == 1 ? reached[via] : 0;
            }
        }
        // Two cities reach each other exactly if they reach the same cities.
        Map<Long, List<City>> groups = MoreLists.grouped(map.getCities(), city -> reached[city.getNumber() - 1]);
        List<City> mainland = Collections.max(groups.values(), Comparator.comparingInt(List::size));
        for (List<City> group : groups.values()) {
            if (group != mainland && !group.get(0).getLinks().isEmpty()) {
                List<String> names = group.stream().map(City::getName).toList();
                diagnostics.add(ScenarioCodes.UNREACHABLE_CITIES
                        .at(group.get(0), CITY__NAME, "armies cannot march both to and from " + Wording.allOf(names))
                        .help("add a road that joins them to the other cities"));
            }
        }
    }
}

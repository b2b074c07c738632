package org.cws.dsl.games.civilwar.scenario.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.games.civilwar.scenario.model.City;
import org.cws.dsl.games.civilwar.scenario.model.CityMap;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.text.Wording;

/** Guarantees that roads fit their slots, lead to cities, and join the whole map. */
final class RoadRules {
    private final CityMap map;
    private final Diagnostics diagnostics;
    /** A misspelt or lost link may be the very one that seems to be missing. */
    private final boolean allKnown;

    RoadRules(CityMap map, Diagnostics diagnostics) {
        this.map = map;
        this.diagnostics = diagnostics;
        this.allKnown = map.complete().value()
                && map.cities().stream()
                        .flatMap(city -> city.links().stream())
                        .allMatch(link ->
                                link.is(to -> to >= 0 && to <= map.cities().size()));
    }

    void check() {
        for (int number = 1; number <= map.cities().size(); number++) {
            City city = map.city(number).orElseThrow();
            slots(city);
            for (int slot = 0; isWorthChecking(city) && slot < city.links().size(); slot++) {
                link(city, number, slot);
            }
        }
        if (allKnown && map.isFinal()) {
            reach();
        }
    }

    /** More roads than a map has cities are one mistake, and to hold each against the others would take very long. */
    private static boolean isWorthChecking(City city) {
        return city.links().size() <= CityMap.SIZE;
    }

    private void slots(City city) {
        if (city.links().isEmpty() && allKnown) {
            diagnostics.add(ScenarioCodes.CITY_WITHOUT_LINKS
                    .at(city.name().origin(), "no road leaves " + city.name())
                    .note("its empty move menu sends an army to an unrelated city")
                    .help("add a link here, or at a neighbour"));
        } else if (city.links().size() > City.LINK_SLOTS) {
            List<String> neighbours = city.links().stream()
                    .map(link -> map.city(link)
                            .map(other -> other.name().value())
                            .orElse(link.origin().text()))
                    .toList();
            diagnostics.add(ScenarioCodes.TOO_MANY_LINKS
                    .at(
                            city.links().get(City.LINK_SLOTS).origin(),
                            city.name() + " has " + city.links().size() + " roads, but the file has room for "
                                    + City.LINK_SLOTS)
                    .pointer("this is the first too many")
                    .related(city.name().origin(), "its roads lead to " + Wording.allOf(neighbours))
                    .note("a road that is written at its other end takes a slot too"));
        }
    }

    private void link(City city, int from, int slot) {
        Sourced<Integer> link = city.links().get(slot);
        Optional<City> other = map.city(link);
        List<Sourced<Integer>> earlier = city.links().subList(0, slot);
        if (link.is(to -> !isNumber(to))) {
            diagnostics.add(noSuchCity(link, "a link of " + city.name(), "the game crashes in the move menu"));
        } else if (other.isEmpty()) {
            return;
        } else if (link.value() == from) {
            diagnostics.add(ScenarioCodes.ODD_LINK
                    .at(link.origin(), city.name() + " links to itself")
                    .note("the link takes a slot and leads nowhere"));
        } else if (earlier.contains(link)) {
            diagnostics.add(ScenarioCodes.ODD_LINK
                    .at(link.origin(), city.name() + " links to " + other.get().name() + " twice")
                    .related(earlier.get(earlier.indexOf(link)).origin(), "the first is here")
                    .note("the second link takes a slot and adds nothing"));
        } else {
            if (slot > 0 && earlier.get(slot - 1).is(to -> to == 0)) {
                String road =
                        "the road from " + city.name() + " to " + other.get().name();
                diagnostics.add(ScenarioCodes.ODD_LINK
                        .at(link.origin(), road + " stands behind a gap")
                        .note("the computer stops looking for roads at the first empty slot"));
            }
            if (isWorthChecking(other.get())
                    && !other.get().linksTo(from)
                    && other.get().links().stream().allMatch(back -> back.is(this::isNumber))) {
                diagnostics.add(oneWay(city, link, other.get()));
            }
        }
    }

    private boolean isNumber(int link) {
        return link >= 0 && link <= map.lastNumber();
    }

    private static Diagnostic oneWay(City city, Sourced<Integer> link, City other) {
        Diagnostic oneWay = ScenarioCodes.ONE_WAY_LINK
                .at(link.origin(), "the road from " + city.name() + " to " + other.name() + " has no way back")
                .note("the map draws it like any other road");
        return link.origin().text().startsWith("oneway")
                ? oneWay.help("drop 'oneway', or write @allow(one-way-link) before the city")
                        .fix(new Fix(
                                "Make the link two-way",
                                List.of(new TextEdit(link.origin(), other.name().value()))))
                : oneWay.related(other.name().origin(), "this city does not list it");
    }

    static Diagnostic noSuchCity(Sourced<Integer> number, String holder, String consequence) {
        return ScenarioCodes.NO_SUCH_CITY
                .at(number.origin(), holder + " has the city number " + number + ", and there is no such city")
                .pointer("cities: 1 to " + CityMap.SIZE)
                .note(consequence);
    }

    /** The largest group of cities that all reach each other counts as the map. */
    private void reach() {
        long[] reached = new long[CityMap.SIZE];
        for (int i = 0; i < reached.length; i++) {
            reached[i] = map.cities().get(i).links().stream()
                    .filter(link -> link.value() > 0)
                    .mapToLong(link -> 1L << (link.value() - 1))
                    .reduce(1L << i, (a, b) -> a | b);
        }
        for (int via = 0; via < reached.length; via++) {
            for (int i = 0; i < reached.length; i++) {
                reached[i] |= (reached[i] >> via & 1) == 1 ? reached[via] : 0;
            }
        }
        // Two cities reach each other exactly if they reach the same cities.
        Map<Long, List<City>> groups = new LinkedHashMap<>();
        for (int i = 0; i < reached.length; i++) {
            groups.computeIfAbsent(reached[i], key -> new ArrayList<>())
                    .add(map.cities().get(i));
        }
        List<City> mainland = Collections.max(groups.values(), Comparator.comparingInt(List::size));
        for (List<City> group : groups.values()) {
            if (group != mainland && !group.get(0).links().isEmpty()) {
                List<String> names =
                        group.stream().map(city -> city.name().value()).toList();
                diagnostics.add(ScenarioCodes.UNREACHABLE_CITIES
                        .at(
                                group.get(0).name().origin(),
                                "armies cannot march both to and from " + Wording.allOf(names))
                        .help("add a road that joins them to the other cities"));
            }
        }
    }
}

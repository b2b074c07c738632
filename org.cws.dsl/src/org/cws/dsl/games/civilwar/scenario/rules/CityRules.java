package org.cws.dsl.games.civilwar.scenario.rules;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__LABEL;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__NAME;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__PORT;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.POSITION__X;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.POSITION__Y;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.CityMap;
import org.cws.dsl.games.civilwar.model.Position;
import org.cws.dsl.games.civilwar.scenario.map.Geography;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.games.civilwar.scenario.source.MapResolver;
import org.cws.dsl.games.civilwar.scenario.source.ScenarioLayers;
import org.cws.dsl.schema.ModelBinding;
import org.cws.dsl.schema.NumberRange;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** Guarantees that each city lies where the game can draw it, and that the map has the cities that the game expects. */
final class CityRules {
    private static final String CRASH = "the game crashes when an army moves or fights there";
    private static final List<NumberRange> X = List.of(
            new NumberRange(ScenarioCodes.POSITION_OUT_OF_RANGE, Geography.LEFT, Geography.SCREEN_RIGHT, CRASH),
            new NumberRange(
                    ScenarioCodes.OFF_THE_MAP,
                    Geography.LEFT,
                    Geography.MAP_RIGHT,
                    "the city lies under the side panel"));
    private static final List<NumberRange> Y = List.of(
            new NumberRange(ScenarioCodes.POSITION_OUT_OF_RANGE, Geography.TOP, Geography.SCREEN_BOTTOM, CRASH),
            new NumberRange(
                    ScenarioCodes.OFF_THE_MAP, Geography.TOP, Geography.MAP_BOTTOM, "the city lies below the map"));
    private static final int MOST_PORTS = 21;
    private static final int DOT_RADIUS = 4;
    private static final int LETTER_WIDTH = 6;
    private static final int LABEL_EDGE = 554;

    private CityRules() {}

    static void check(CityMap map, ScenarioLayers lineage, Diagnostics diagnostics) {
        for (City city : map.getCities()) {
            ModelBinding.validate(MapSchema.CITY, city, diagnostics);
            if (MapSchema.AT.isSoundIn(city)) {
                position(city, diagnostics);
            }
            if (MapSchema.PORT.isSoundIn(city)
                    && city.getPort() != 0
                    && city.getPort() != MapSchema.COLOURED_ONLY
                    && city.getPort() != MapSchema.FULL_PORT) {
                diagnostics.add(ScenarioCodes.UNUSUAL_PORT
                        .at(
                                city,
                                CITY__PORT,
                                "with port " + city.getPort() + ", " + city.getName()
                                        + (city.takesShips() ? " is only partly a port" : " is no port in the game"))
                        .pointer("usual: 0, 90 or 99")
                        .note(
                                city.takesShips()
                                        ? "fleets can sail there, but no new fleet, blockade or naval retreat uses it"
                                        : "")
                        .help("for a full port, write 'port' without a number"));
            }
        }
        List<City> ports = map.getCities().stream().filter(City::takesShips).toList();
        if (ports.size() > MOST_PORTS) {
            diagnostics.add(ScenarioCodes.TOO_MANY_PORTS
                    .at(
                            ports.get(MOST_PORTS),
                            CITY__PORT,
                            "the map has " + ports.size() + " ports, but the game's menu for sailing has room for "
                                    + MOST_PORTS)
                    .pointer("this is the first too many")
                    .note("a 22nd spoils that menu, and 23 hang the game"));
        }
        order(map, lineage, diagnostics);
        overlaps(map, lineage, diagnostics);
    }

    static void count(CityMap map, Diagnostics diagnostics) {
        int count = map.getCities().size();
        if (count != MapSchema.CITY_COUNT && Origins.isComplete(map)) {
            diagnostics.add(ScenarioCodes.CITY_COUNT
                    .at(
                            map,
                            "the map has " + Wording.count(count, "city", "cities") + ", but the game needs exactly "
                                    + MapSchema.CITY_COUNT)
                    .note(
                            count < MapSchema.CITY_COUNT
                                    ? "the game stops with \"Input past end of file\""
                                    : "the game would never read the last ones")
                    .help((count < MapSchema.CITY_COUNT ? "add " : "remove ")
                            + Math.abs(MapSchema.CITY_COUNT - count)));
        }
    }

    private static void position(City city, Diagnostics diagnostics) {
        boolean aboveBottom =
                NumberRange.check(Y, city.getName() + "'s y", Origins.sourced(city.getAt(), POSITION__Y), diagnostics);
        boolean onMap =
                NumberRange.check(X, city.getName() + "'s x", Origins.sourced(city.getAt(), POSITION__X), diagnostics);
        if (onMap && aboveBottom) {
            ashore(city, diagnostics);
        }
        int length = city.getLabel().length();
        int fitting = (LABEL_EDGE - city.getAt().getX()) / LETTER_WIDTH;
        if (onMap && length > fitting && length <= MapSchema.LONGEST_LABEL) {
            diagnostics.add(ScenarioCodes.LABEL_CUT_OFF
                    .at(
                            city,
                            CITY__LABEL,
                            "the label " + Wording.quoted(city.getLabel()) + " is cut off at the map's right edge")
                    .pointer(fitting + " of its " + length + " characters fit at x "
                            + city.getAt().getX())
                    .help("shorten the label, or move the city west")
                    .fix(LabelRules.shortening(
                            Origins.of(city, CITY__NAME), Origins.sourced(city, CITY__LABEL), fitting)));
        }
    }

    private static void ashore(City city, Diagnostics diagnostics) {
        Position at = city.getAt();
        Geography.Pixel pixel = new Geography.Pixel(at.getX(), at.getY());
        if (Geography.isOpenSea(pixel, DOT_RADIUS)) {
            Geography.Pixel land = Geography.nearestLand(pixel);
            String there = land.x() + ", " + land.y();
            diagnostics.add(ScenarioCodes.CITY_IN_THE_SEA
                    .at(place(city), "the game draws " + city.getName() + " in the sea")
                    .note("no scenario can move the game's coast")
                    .help("the nearest land is at " + there)
                    .fix(new Fix("Move it ashore, to " + there, place(city), there)));
        }
    }

    /** To write 'instead of' is to prefer the number to the order, so such a city may stand anywhere. */
    private static void order(CityMap map, ScenarioLayers lineage, Diagnostics diagnostics) {
        Map<String, String> predecessors = lineage.predecessors();
        List<City> sorted = map.getCities().stream()
                .filter(city -> !predecessors.containsKey(city.getName()))
                .toList();
        for (int i = 1; i < sorted.size(); i++) {
            String label = sorted.get(i).getLabel();
            String previous = sorted.get(i - 1).getLabel();
            if (MapResolver.LABEL_ORDER.compare(previous, label) > 0) {
                String pair = Wording.quoted(label) + " follows " + Wording.quoted(previous);
                diagnostics.add(
                        ScenarioCodes.CITY_ORDER
                                .at(
                                        sorted.get(i),
                                        CITY__LABEL,
                                        "the game's menus list the cities out of alphabetical order: " + pair)
                                .note(
                                        "players see this order in the city report, and wherever they pick a port, a capital or a city to reach by rail"));
                return;
            }
        }
    }

    /** Reports the position that was laid over the other, or else the later one. */
    private static void overlaps(CityMap map, ScenarioLayers lineage, Diagnostics diagnostics) {
        List<City> placed = map.getCities().stream()
                .filter(city -> MapSchema.AT.isSoundIn(city))
                .sorted(Comparator.comparingInt((City city) -> lineage.depthOf(place(city)))
                        .thenComparingInt(city -> place(city).start()))
                .toList();
        for (int i = 1; i < placed.size(); i++) {
            City city = placed.get(i);
            placed.subList(0, i).stream()
                    .filter(other -> covers(city.getAt(), other.getAt()))
                    .findFirst()
                    .ifPresent(other -> diagnostics.add(ScenarioCodes.SAME_SPOT
                            .at(
                                    place(city),
                                    city.getName() + " lies on top of " + other.getName()
                                            + ", so one hides the other on the map")
                            .related(place(other), other.getName() + " is here")
                            .note("their dots, labels and armies are drawn on the same spot")
                            .help("move it at least " + 2 * DOT_RADIUS + " pixels away")));
        }
    }

    private static boolean covers(Position one, Position other) {
        return Math.abs((long) one.getX() - other.getX()) < DOT_RADIUS && one.distance(other) < DOT_RADIUS;
    }

    private static Span place(City city) {
        return Origins.ofBoth(city.getAt());
    }
}

package org.cws.dsl.games.civilwar.scenario.rules;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.games.civilwar.scenario.model.City;
import org.cws.dsl.games.civilwar.scenario.model.CityMap;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.games.civilwar.scenario.source.MapResolver;
import org.cws.dsl.games.civilwar.scenario.source.ScenarioLayers;
import org.cws.dsl.games.civilwar.scenario.values.Geography;
import org.cws.dsl.games.civilwar.scenario.values.Position;
import org.cws.dsl.schema.NumberRange;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.text.Wording;

/** Guarantees that each city lies where the game can draw it, and that the map has the cities that the game expects. */
final class CityRules {
    private static final String CRASH = "the game crashes when an army moves or fights there";
    private static final List<NumberRange> X = List.of(
            new NumberRange(ScenarioCodes.POSITION_OUT_OF_RANGE, Position.LEFT, Position.SCREEN_RIGHT, CRASH),
            new NumberRange(
                    ScenarioCodes.OFF_THE_MAP,
                    Position.LEFT,
                    Position.MAP_RIGHT,
                    "the city lies under the side panel"));
    private static final List<NumberRange> Y = List.of(
            new NumberRange(ScenarioCodes.POSITION_OUT_OF_RANGE, Position.TOP, Position.SCREEN_BOTTOM, CRASH),
            new NumberRange(
                    ScenarioCodes.OFF_THE_MAP, Position.TOP, Position.MAP_BOTTOM, "the city lies below the map"));
    private static final int MOST_PORTS = 21;
    private static final int DOT_RADIUS = 4;
    private static final int LETTER_WIDTH = 6;
    private static final int LABEL_EDGE = 554;

    private CityRules() {}

    static void check(CityMap map, ScenarioLayers lineage, Diagnostics diagnostics) {
        for (City city : map.cities()) {
            city.values().check(diagnostics);
            if (city.values().isSound(MapSchema.AT)) {
                position(city, diagnostics);
            }
            if (city.values().isSound(MapSchema.PORT)
                    && city.port() != 0
                    && city.port() != City.COLOURED_ONLY
                    && city.port() != MapSchema.FULL_PORT) {
                diagnostics.add(ScenarioCodes.UNUSUAL_PORT
                        .at(
                                city.values().get(MapSchema.PORT).origin(),
                                "port " + city.port() + " is not one of the usual 0, 90 and 99")
                        .note(
                                city.takesShips()
                                        ? "fleets can sail there, but no new fleet, blockade or naval retreat uses it"
                                        : "the game takes it as no port"));
            }
        }
        List<City> ports = map.cities().stream().filter(City::takesShips).toList();
        if (ports.size() > MOST_PORTS) {
            diagnostics.add(ScenarioCodes.TOO_MANY_PORTS
                    .at(
                            ports.get(MOST_PORTS).values().get(MapSchema.PORT).origin(),
                            "the map has " + ports.size() + " ports, but the game has room for " + MOST_PORTS)
                    .pointer("this is the first too many")
                    .note("the sail menu overruns its table, and hangs at 23"));
        }
        order(map, lineage, diagnostics);
        overlaps(map, lineage, diagnostics);
    }

    static void count(CityMap map, Diagnostics diagnostics) {
        int count = map.cities().size();
        if (count != CityMap.SIZE && map.complete().value()) {
            diagnostics.add(ScenarioCodes.CITY_COUNT
                    .at(
                            map.origin(),
                            "the map has " + Wording.count(count, "city", "cities") + ", but the game needs exactly "
                                    + CityMap.SIZE)
                    .note(
                            count < CityMap.SIZE
                                    ? "the game stops with \"Input past end of file\""
                                    : "the game would never read the last ones")
                    .help((count < CityMap.SIZE ? "add " : "remove ") + Math.abs(CityMap.SIZE - count)));
        }
    }

    private static void position(City city, Diagnostics diagnostics) {
        boolean aboveBottom = NumberRange.check(Y, "y", city.position().y(), diagnostics);
        boolean onMap = NumberRange.check(X, "x", city.position().x(), diagnostics);
        if (onMap && aboveBottom) {
            ashore(city, diagnostics);
        }
        int length = city.label().value().length();
        int fitting = (LABEL_EDGE - city.position().x().value()) / LETTER_WIDTH;
        if (onMap && length > fitting && length <= City.LONGEST_LABEL) {
            diagnostics.add(ScenarioCodes.LABEL_CUT_OFF
                    .at(
                            city.label().origin(),
                            "the label " + Wording.quoted(city.label().value()) + " is cut off at the map's right edge")
                    .pointer(fitting + " of its " + length + " characters fit at x "
                            + city.position().x())
                    .help("shorten the label, or move the city west")
                    .fix(LabelRules.shortening(city.name(), city.label(), fitting)));
        }
    }

    private static void ashore(City city, Diagnostics diagnostics) {
        Position at = city.position();
        Geography.Pixel pixel = new Geography.Pixel(at.x().value(), at.y().value());
        if (Geography.isOpenSea(pixel, DOT_RADIUS)) {
            Geography.Pixel land = Geography.nearestLand(pixel);
            String there = land.x() + ", " + land.y();
            diagnostics.add(ScenarioCodes.CITY_IN_THE_SEA
                    .at(place(city), city.name() + " lies in the sea")
                    .note("the game's coast is fixed artwork")
                    .help("the nearest land is at " + there)
                    .fix(new Fix("Move it ashore, to " + there, List.of(new TextEdit(place(city), there)))));
        }
    }

    /** To write 'instead of' is to prefer the number to the order, so such a city may stand anywhere. */
    private static void order(CityMap map, ScenarioLayers lineage, Diagnostics diagnostics) {
        Map<String, String> predecessors = lineage.predecessors();
        List<Sourced<String>> labels = map.cities().stream()
                .filter(city -> !predecessors.containsKey(city.name().value()))
                .map(City::label)
                .toList();
        for (int i = 1; i < labels.size(); i++) {
            Sourced<String> label = labels.get(i);
            String previous = labels.get(i - 1).value();
            if (MapResolver.LABEL_ORDER.compare(previous, label.value()) > 0) {
                String pair = Wording.quoted(label.value()) + " follows " + Wording.quoted(previous);
                diagnostics.add(ScenarioCodes.CITY_ORDER
                        .at(label.origin(), "the cities are not sorted: " + pair)
                        .note("the port menus, the city report and the city picker list them in this order"));
                return;
            }
        }
    }

    /** Reports the position that was laid over the other, or else the later one. */
    private static void overlaps(CityMap map, ScenarioLayers lineage, Diagnostics diagnostics) {
        List<City> placed = map.cities().stream()
                .filter(city -> city.values().isSound(MapSchema.AT))
                .sorted(Comparator.comparingInt((City city) -> lineage.depthOf(place(city)))
                        .thenComparingInt(city -> place(city).start()))
                .toList();
        for (int i = 1; i < placed.size(); i++) {
            City city = placed.get(i);
            placed.subList(0, i).stream()
                    .filter(other -> city.position().distance(other.position()) < DOT_RADIUS)
                    .findFirst()
                    .ifPresent(other -> diagnostics.add(ScenarioCodes.SAME_SPOT
                            .at(place(city), city.name() + " lies on top of " + other.name())
                            .related(place(other), other.name() + " is here")
                            .note("one city's dot, label and army hide the other's")
                            .help("move it at least " + 2 * DOT_RADIUS + " pixels away")));
        }
    }

    private static Span place(City city) {
        return city.position().origin();
    }
}

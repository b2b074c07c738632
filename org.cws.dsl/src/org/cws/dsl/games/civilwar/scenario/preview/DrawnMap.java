package org.cws.dsl.games.civilwar.scenario.preview;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.draw.Point;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.CityMap;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;

/**
 * The map as it is drawn, for its labels and gestures.
 *
 * @param scenario nothing for a map on its own
 */
record DrawnMap(CityMap map, Optional<Scenario> scenario, Projection projection, Collection<DrawnCity> towns) {
    List<Side> sides() {
        return scenario.<List<Side>>map(Scenario::sides).orElse(List.of());
    }

    Stream<DrawnCity> nearestFirst(Point point) {
        return towns.stream()
                .sorted(Comparator.comparingDouble(town -> town.at().distance(point)));
    }

    List<City> citiesBut(City city) {
        return map.getCities().stream().filter(other -> other != city).toList();
    }

    /** Why no road can be drawn between two cities. */
    static Optional<String> obstacle(DrawnCity one, DrawnCity other) {
        if (one.city().linksTo(other.city()) && other.city().linksTo(one.city())) {
            return Optional.of("there is a road already");
        }
        return Stream.of(one, other)
                .filter(end -> end.city().getLinks().size() >= MapSchema.LINK_SLOTS
                        && !end.city().linksTo((end == one ? other : one).city()))
                .findFirst()
                .map(full -> full.label() + " has " + MapSchema.LINK_SLOTS + " roads");
    }
}

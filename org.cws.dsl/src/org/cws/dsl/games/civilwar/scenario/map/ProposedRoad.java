package org.cws.dsl.games.civilwar.scenario.map;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;

/** A road that two near neighbours lack, for the author to keep or cut. */
public record ProposedRoad(City one, City other) {
    /**
     * The roads between some of a map's cities, the shortest first. Two cities are neighbours if the circle between them
     * holds no third. No proposal crosses a road, or gives a city more roads than the game has room for.
     */
    public static List<ProposedRoad> among(List<City> chosen, List<City> all) {
        List<ProposedRoad> roads = pairs(all).filter(ProposedRoad::exists).collect(Collectors.toList());
        int existing = roads.size();
        pairs(chosen)
                .filter(road -> !road.exists() && all.stream().noneMatch(road::passes))
                .sorted(Comparator.comparingDouble(road -> at(road.one).distance(at(road.other))))
                .forEachOrdered(road -> {
                    if (hasRoom(road.one, roads)
                            && hasRoom(road.other, roads)
                            && roads.stream().noneMatch(road::crosses)) {
                        roads.add(road);
                    }
                });
        return List.copyOf(roads.subList(existing, roads.size()));
    }

    private static Stream<ProposedRoad> pairs(List<City> cities) {
        return IntStream.range(0, cities.size())
                .boxed()
                .flatMap(i -> cities.stream().skip(i + 1L).map(later -> new ProposedRoad(cities.get(i), later)));
    }

    private static boolean hasRoom(City city, List<ProposedRoad> roads) {
        return city.getLinks().size()
                        + roads.stream()
                                .filter(road -> road.endsAt(city) && !road.exists())
                                .count()
                < MapSchema.LINK_SLOTS;
    }

    private boolean exists() {
        return one.linksTo(other) || other.linksTo(one);
    }

    private boolean endsAt(City city) {
        return city == one || city == other;
    }

    private boolean passes(City third) {
        return !endsAt(third)
                && at(third).distanceSq(at(one)) + at(third).distanceSq(at(other)) <= at(one).distanceSq(at(other));
    }

    private boolean crosses(ProposedRoad road) {
        return !endsAt(road.one) && !endsAt(road.other) && line().intersectsLine(road.line());
    }

    private Line2D line() {
        return new Line2D.Double(at(one), at(other));
    }

    private static Point2D at(City city) {
        return new Point2D.Double(city.getAt().getX(), city.getAt().getY());
    }
}

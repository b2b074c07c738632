package org.cws.dsl.games.civilwar.scenario.preview;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Severity;
import org.cws.dsl.draw.Badge;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.SignLegend;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.text.MoreLists;

/** The legend under the map, with the signs that the map uses. */
final class MapKey {
    private MapKey() {}

    static void draw(SignLegend key, DrawnMap map, boolean oneWayRoads) {
        int union = Faction.UNION.number();
        for (int owner : List.of(union, Faction.REBEL.number(), 0)) {
            key.entry(MapPanel.owner(owner, map.sides()), at -> MapSymbols.city(at, owner, 12, 0, false));
        }

        key.entry(
                "Income 3, 20",
                at -> MoreLists.concat(
                        MapSymbols.city(at.plus(-5, 0), union, 3, 0, false),
                        MapSymbols.city(at.plus(4, 0), union, 20, 0, false)));
        if (map.towns().stream().anyMatch(DrawnCity::capital)) {
            key.entry("Capital", at -> MapSymbols.city(at, union, 0, 0, true));
        }
        key.entry("Fort 1", at -> MapSymbols.city(at, union, 1, 1, false));
        key.entry("Fort 2", at -> MapSymbols.city(at, union, 1, 2, false));
        key.entry("Port", MapSymbols::anchor);
        if (map.scenario().isPresent()) {
            key.entry("Army", at -> MapSymbols.army(at, Colour.INK));
            key.entry("Ships", at -> MapSymbols.ship(at, Colour.INK));
        }
        if (oneWayRoads) {
            key.entry("One-way road", at -> MapSymbols.oneWayRoad(at.plus(-9, 0), at.plus(8, 0)));
        }
        for (Severity severity : List.of(Severity.ERROR, Severity.WARNING)) {
            if (map.towns().stream().anyMatch(town -> town.worst().equals(Optional.of(severity)))) {
                key.entry(severity == Severity.ERROR ? "Error" : "Warning", at -> Badge.of(severity, at));
            }
        }
    }
}

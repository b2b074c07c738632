package org.cws.dsl.scenario.preview;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Severity;
import org.cws.dsl.draw.Badge;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Font;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.draw.Shape.Align;
import org.cws.dsl.draw.Shape.Text;
import org.cws.dsl.draw.Sketch;
import org.cws.dsl.scenario.model.Faction;
import org.cws.dsl.scenario.model.Side;

/** The legend under the map, with the signs that the map uses. */
final class MapKey {
    private static final double ROW = 20;
    private static final double LEFT = 20;
    private static final double SIGN = 19;

    private final Sketch sketch;
    private Box row;
    private double used = LEFT;

    MapKey(Sketch sketch) {
        this.sketch = sketch;
        this.row = sketch.strip(ROW);
    }

    void draw(Collection<Town> towns, List<Side> sides, boolean oneWayRoads) {
        int union = Faction.UNION.number();
        for (int owner : List.of(union, Faction.REBEL.number(), 0)) {
            entry(MapPanel.owner(owner, sides), at -> Symbols.city(at, owner, 12, 0, false));
        }
        used += 8;
        entry("Income 3, 40", at -> Stream.concat(
                        Symbols.city(at.plus(-11, 0), 0, 3, 0, false).stream(),
                        Symbols.city(at.plus(2, 0), 0, 40, 0, false).stream())
                .toList());
        if (towns.stream().anyMatch(Town::capital)) {
            entry("Capital", at -> Symbols.city(at, union, 0, 0, true));
        }
        entry("Fort 1", at -> Symbols.city(at, union, 1, 1, false));
        entry("Fort 2", at -> Symbols.city(at, union, 1, 2, false));
        entry("Port", Symbols::anchor);
        if (!sides.isEmpty()) {
            entry("Army", at -> Symbols.army(at, Colour.INK));
            entry("Ships", at -> Symbols.ship(at, Colour.INK));
        }
        if (oneWayRoads) {
            entry("One-way road", at -> Symbols.oneWayRoad(at.plus(-12, 0), at.plus(9, 0)));
        }
        for (Severity severity : List.of(Severity.ERROR, Severity.WARNING)) {
            if (towns.stream().anyMatch(town -> town.worst().equals(Optional.of(severity)))) {
                entry(severity == Severity.ERROR ? "Error" : "Warning", at -> Badge.of(severity, at));
            }
        }
    }

    private void entry(String name, Function<Point, List<Shape>> sign) {
        String text = Font.SMALL.fit(name, 150);
        double width = SIGN + Font.SMALL.width(text);
        if (used + width > sketch.width()) {
            row = sketch.strip(ROW);
            used = LEFT;
        }
        sketch.add(Mark.of(sign.apply(new Point(used + 8, row.centre().y()))));
        sketch.add(new Text(new Point(used + SIGN, row.centre().y()), Align.START, text, Font.SMALL));
        used += width + 13;
    }
}

package org.cws.dsl.games.civilwar.scenario.preview;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__NAME;

import java.util.List;
import java.util.Map;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.spi.Illustrator;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Node;

/** Gives the things on the map their tips, sources, handles and menus. */
record MapMarks(DrawnMap map, OpeningAttacks attacks, Illustrator.Context context) {

    Mark ground() {
        return Mark.of(new Shape.Rectangle(map.projection().map(), 0, Paint.NONE))
                .withMenu(point -> new GroundMenu(point, map).entries());
    }

    Mark road(DrawnCity from, DrawnCity to, boolean twoWay, Span origin) {
        return Mark.of(
                        twoWay
                                ? List.of(Shape.line(from.at(), to.at(), MapSymbols.ROAD))
                                : MapSymbols.oneWayRoad(from.at(), to.at()))
                .about(
                        (twoWay
                                        ? "Road between " + from.label() + " and "
                                        : "One-way road from " + from.label() + " to ")
                                + to.label(),
                        origin)
                .withMenu(point -> new CityMenu(from, map).ofRoadTo(to));
    }

    /** Its source is what the shown declaration says of the city, if it says anything, and else where it is declared. */
    Mark city(DrawnCity town, List<Shape> shapes) {
        Span origin = context.written().stream()
                .flatMap(own -> own.child(MapSchema.SCENARIO_MAP).orElse(own).children(MapSchema.CITY).stream())
                .filter(own -> own.nameText().equals(town.name()))
                .map(Node::head)
                .findFirst()
                .orElse(Origins.of(town.city(), CITY__NAME));
        return Mark.of(shapes)
                .about(town.tip(MapPanel.owner(town.city().getOwner(), map.sides())), origin)
                .draggedBy(new CityHandle(town, map))
                .withMenu(point -> new CityMenu(town, map).entries());
    }

    /** A tag that stands for several armies cannot be dragged. */
    Mark force(ForceTag tag, Point corner, Map<Box, ForceTag> placed) {
        placed.put(new Box(corner.x(), corner.y(), tag.width(), ForceTag.HEIGHT), tag);
        String battles = tag.armies().size() == 1 ? attacks.tip(tag.armies().get(0)) : "";
        Mark mark = Mark.of(tag.shapes(corner))
                .about(tag.tip() + battles, tag.origin())
                .withMenu(point -> new ForceMenus(tag.side()).of(tag));
        return tag.armies().size() > 1 ? mark : mark.draggedBy(new ForceHandle(tag, corner, map, placed, attacks));
    }
}

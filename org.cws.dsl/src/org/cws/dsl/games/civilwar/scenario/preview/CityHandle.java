package org.cws.dsl.games.civilwar.scenario.preview;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.GroupHandle;
import org.cws.dsl.draw.Handle;
import org.cws.dsl.draw.MenuEntry;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.Position;
import org.cws.dsl.games.civilwar.scenario.edit.CityEdits;
import org.cws.dsl.games.civilwar.scenario.edit.RoadEdits;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;

/** Moves a city. No city may stand on another, so a drop there draws a road instead. */
record CityHandle(DrawnCity town, DrawnMap map) implements GroupHandle {
    @Override
    public Point at() {
        return town.at();
    }

    @Override
    public String hint() {
        return "Drag to move it, or onto another city to draw a road.";
    }

    @Override
    public Drop dropAt(Point point, Point mouse) {
        return map.nearestFirst(mouse)
                .findFirst()
                .filter(other -> other != town && other.at().distance(mouse) <= other.reach())
                .map(this::road)
                .orElseGet(() -> move(map.projection().toGame(point)));
    }

    @Override
    public String name() {
        return town.name();
    }

    @Override
    public Handle with(Set<String> names) {
        return new CityGroupHandle(town, CityGroup.named(names, map));
    }

    @Override
    public List<MenuEntry> menuOf(Set<String> names) {
        return CityGroup.named(names, map).menu();
    }

    /** A city on its way to a point. */
    static List<Shape> ghost(DrawnCity moved, Point to) {
        City city = moved.city();
        List<Shape> shapes = new ArrayList<>();
        shapes.add(Shape.line(moved.at(), to, Paint.stroked(Colour.INK, 1).withDashes()));
        shapes.addAll(MapSymbols.city(to, city.getOwner(), city.getIncome(), city.getFort(), false));
        return shapes;
    }

    private Drop move(Position position) {
        Point to = map.projection().toPicture(position);
        List<Shape> ghost = ghost(town, to);
        ghost.addAll(DragCaption.above(to, town.label() + " at " + position.getX() + ", " + position.getY()));
        return new Drop(ghost, Optional.of(CityEdits.set(town.name(), MapSchema.AT, position)));
    }

    private Drop road(DrawnCity other) {
        Optional<String> obstacle = DrawnMap.obstacle(town, other);
        if (obstacle.isPresent()) {
            return new Drop(DragCaption.above(other.at(), "No new road: " + obstacle.get()), Optional.empty());
        }
        List<Shape> ghost = new ArrayList<>(other.ring());
        ghost.add(Shape.line(at(), other.at(), Paint.stroked(Colour.INK, 2)));
        ghost.addAll(DragCaption.above(other.at(), "Road from " + town.label() + " to " + other.label()));
        return new Drop(ghost, Optional.of(RoadEdits.draw(town.name(), other.name())));
    }
}

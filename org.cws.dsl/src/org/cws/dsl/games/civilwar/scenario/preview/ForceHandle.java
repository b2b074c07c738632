package org.cws.dsl.games.civilwar.scenario.preview;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.draw.Handle;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.games.civilwar.scenario.edit.ForceEdits;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;

/**
 * Moves an army to the city nearest to the mouse, or a fleet to the nearest port.
 *
 * @param at the corner of its tag
 */
record ForceHandle(ForceTag tag, Point at, DrawnMap map) implements Handle {
    /** Farther than this from any city, a drop does nothing. */
    private static final double REACH = 30;

    @Override
    public String hint() {
        return "Drag it to another " + destination() + ".";
    }

    private String destination() {
        return tag.fleet() ? "port" : "city";
    }

    @Override
    public Drop dropAt(Point point, Point mouse) {
        Optional<DrawnCity> target = map.nearestFirst(mouse)
                .filter(town -> !tag.fleet() || town.city().takesShips())
                .findFirst()
                .filter(town -> town.at().distance(mouse) <= REACH);
        List<Shape> ghost = new ArrayList<>(tag.shapes(point));
        target.ifPresent(town -> ghost.addAll(town.ring()));
        ghost.addAll(DragCaption.above(
                target.map(DrawnCity::at).orElse(mouse),
                target.map(town -> "To " + town.label()).orElse("Drop it on a " + destination())));
        ForceEdits edits = new ForceEdits(Faction.of(tag.side()));
        return new Drop(
                ghost,
                target.map(town -> tag.fleet()
                        ? edits.moveFleet(town.name())
                        : edits.moveArmy(tag.armies().get(0).getName(), town.name())));
    }
}

package org.cws.dsl.games.civilwar.scenario.preview;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Handle;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.games.civilwar.model.Army;
import org.cws.dsl.games.civilwar.scenario.edit.ForceEdits;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;

/**
 * Moves an army to the city nearest to the mouse, or a fleet to the nearest port. Over an enemy, an army shows the odds of
 * its attack instead, and letting go changes nothing.
 *
 * @param at the corner of its tag
 * @param tags all on the map, by their places
 */
record ForceHandle(ForceTag tag, Point at, DrawnMap map, Map<Box, ForceTag> tags, OpeningAttacks attacks)
        implements Handle {
    /** Farther than this from any city, a drop does nothing. */
    private static final double REACH = 30;

    @Override
    public String hint() {
        return "Drag it to another " + destination() + (tag.fleet() ? "." : ", or over an enemy for the odds.");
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
        Optional<List<String>> odds =
                tag.armies().stream().findFirst().flatMap(army -> attacks.against(army, armiesAt(mouse, target)));
        if (odds.isPresent()) {
            ghost.addAll(DragCaption.beside(mouse, odds.get()));
            return new Drop(ghost, Optional.empty());
        }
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

    /** The enemies whose tag is under the mouse, unless a city is too, and then those in the city of the drop. */
    private List<Army> armiesAt(Point mouse, Optional<DrawnCity> target) {
        boolean onCity =
                target.filter(town -> town.at().distance(mouse) <= town.reach()).isPresent();
        Stream<Army> tagged = tags.entrySet().stream()
                .filter(placed -> !onCity && placed.getKey().contains(mouse))
                .flatMap(placed -> placed.getValue().armies().stream());
        Stream<Army> stationed = target.stream()
                .flatMap(town -> tag.side().enemy().getArmies().stream().filter(army -> army.getCity() == town.city()));
        return Stream.concat(tagged, stationed).toList();
    }
}

package org.cws.dsl.games.civilwar.scenario.preview;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.ARMY__COMMANDER;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.FLEET__SHIPS;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Font;
import org.cws.dsl.draw.NumberLabels;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.draw.Shape.Align;
import org.cws.dsl.draw.Shape.Rectangle;
import org.cws.dsl.draw.Shape.Text;
import org.cws.dsl.games.civilwar.model.Army;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.Fleet;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Span;

/**
 * The tag of an army or a fleet on the map.
 *
 * @param armies none for a fleet
 */
record ForceTag(Side side, List<Army> armies, String name, String size, String tip, Span origin) {
    static final double HEIGHT = 14;

    private static final Font FONT = new Font(9.5, true, Colour.WHITE);
    private static final double SIGN = 16;
    private static final int MOST_ARMIES = 3;

    /** What one side has at a city. Armies beyond the third share the last tag. */
    static List<ForceTag> at(City city, Side side) {
        List<Army> armies =
                side.getArmies().stream().filter(army -> army.getCity() == city).toList();
        int alone = armies.size() > MOST_ARMIES ? MOST_ARMIES - 1 : armies.size();
        List<ForceTag> counters = new ArrayList<>();
        for (Army army : armies.subList(0, alone)) {
            counters.add(of(FONT.fit(ForcesPanel.commander(army), 70), List.of(army), side));
        }
        if (alone < armies.size()) {
            counters.add(of(armies.size() - alone + " more", armies.subList(alone, armies.size()), side));
        }
        Fleet fleet = side.getFleet();
        if (fleet.size() > 0 && fleet.getCity() == city) {
            counters.add(new ForceTag(
                    side,
                    List.of(),
                    "",
                    NumberLabels.whole(fleet.size()),
                    side.getLabel() + " fleet: " + ForcesPanel.ships(side),
                    Origins.of(fleet, FLEET__SHIPS)));
        }
        return counters;
    }

    private static ForceTag of(String name, List<Army> armies, Side side) {
        long hundreds = armies.stream().mapToLong(Army::getStrength).sum();
        String tip = armies.stream()
                .map(army -> ForcesPanel.commander(army) + ": " + ForcesPanel.men(army) + " men, "
                        + ForcesPanel.quality(army))
                .collect(Collectors.joining("\n"));
        return new ForceTag(
                side,
                armies,
                name,
                armies.stream().allMatch(ForcesPanel::isCounted) ? NumberLabels.rounded(hundreds / 10.0, 1) + "k" : "?",
                tip,
                Origins.of(armies.get(0), ARMY__COMMANDER));
    }

    /** The same without the commander's name, for a place with little room. */
    ForceTag brief() {
        return new ForceTag(side, armies, "", size, tip, origin);
    }

    boolean fleet() {
        return armies.isEmpty();
    }

    Colour colour() {
        return MapSymbols.colour(side);
    }

    private String text() {
        return name.isEmpty() ? size : name + " " + size;
    }

    double width() {
        return SIGN + FONT.width(text()) + 4;
    }

    List<Shape> shapes(Point corner) {
        Colour colour = colour();
        Colour ink = fleet() ? colour : Colour.WHITE;
        Point sign = corner.plus(SIGN / 2 + 0.5, HEIGHT / 2);
        List<Shape> shapes = new ArrayList<>();
        shapes.add(new Rectangle(
                new Box(corner.x(), corner.y(), width(), HEIGHT),
                2.5,
                Paint.filled(fleet() ? Colour.WHITE : colour).outlined(colour, 0.9)));
        shapes.addAll(fleet() ? MapSymbols.ship(sign, ink) : MapSymbols.army(sign, ink));
        shapes.add(new Text(corner.plus(SIGN, HEIGHT / 2), Align.START, text(), FONT.in(ink)));
        return shapes;
    }
}

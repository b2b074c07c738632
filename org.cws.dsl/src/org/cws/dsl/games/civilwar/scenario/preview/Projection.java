package org.cws.dsl.games.civilwar.scenario.preview;

import com.google.common.primitives.Ints;
import java.util.List;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.Point;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.Position;
import org.cws.dsl.games.civilwar.scenario.map.Geography;
import org.cws.dsl.games.civilwar.scenario.schema.PositionType;

/** Relates the game's screen to the picture of the map, which widens to hold cities that lie beside the map. */
record Projection(double scale, double right, double bottom) {
    /** Room for the numbers along the left. */
    private static final double RULER = 20;

    private static final int MARGIN = 24;

    static Projection of(List<City> cities) {
        int right = Geography.MAP_RIGHT;
        int bottom = Geography.MAP_BOTTOM;
        for (City city : cities) {
            Position at = city.getAt();
            right = Ints.constrainToRange(at.getX(), right, Geography.SCREEN_RIGHT);
            bottom = Ints.constrainToRange(at.getY(), bottom, Geography.SCREEN_BOTTOM);
        }
        return new Projection((Picture.WIDE - RULER - 1) / (right + MARGIN), right + MARGIN, bottom + MARGIN * 0.75);
    }

    Point toPicture(double x, double y) {
        return new Point(RULER + x * scale, y * scale);
    }

    /** A position that is off the screen stands at the edge. */
    Point toPicture(Position position) {
        return Box.between(toPicture(0, 0), toPicture(right, bottom))
                .grown(-12)
                .nearest(toPicture(position.getX(), position.getY()));
    }

    /** The nearest position on the game's map. */
    Position toGame(Point point) {
        Point within = bounds().nearest(point);
        Point origin = toPicture(0, 0);
        return PositionType.of((int) Math.round((within.x() - origin.x()) / scale), (int)
                Math.round((within.y() - origin.y()) / scale));
    }

    /** The map and the margin beside and below it, into which labels may reach. */
    Box frame() {
        return Box.between(new Point(map().x(), map().y()), toPicture(right, bottom));
    }

    /** What the game paints as its map. */
    Box map() {
        return Box.between(
                toPicture(Geography.TOP_LEFT.x(), Geography.TOP_LEFT.y()),
                toPicture(Geography.BOTTOM_RIGHT.x(), Geography.BOTTOM_RIGHT.y()));
    }

    /** Where cities may stand. */
    private Box bounds() {
        return Box.between(
                toPicture(Geography.LEFT, Geography.TOP), toPicture(Geography.MAP_RIGHT, Geography.MAP_BOTTOM));
    }
}

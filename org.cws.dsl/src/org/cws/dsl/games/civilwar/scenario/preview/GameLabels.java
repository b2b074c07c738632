package org.cws.dsl.games.civilwar.scenario.preview;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Font;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.games.civilwar.scenario.map.Geography;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;

/** Sets the cities' labels as the game does: in capitals of one width, from a fixed place below the city. */
record GameLabels(Projection projection, Collection<DrawnCity> towns) {
    // In the game's pixels, and from the city.
    private static final int LEFT = -21;
    private static final int TOP = 8;
    private static final int ADVANCE = 6;
    private static final int LETTER = 5;
    private static final int DOT_RADIUS = 4;

    private static final double FONT_SIZE = 6.6;

    /** A label that runs into another, or into a city, is framed. */
    List<Shape> shapes(DrawnCity town) {
        Box box = box(town);
        boolean crowded = towns.stream()
                .filter(other -> other != town)
                .anyMatch(other -> box.overlap(box(other)) > 0
                        || box.overlap(Box.around(other.at(), DOT_RADIUS * projection.scale())) > 0);
        List<Shape> shapes = new ArrayList<>(
                List.of(new Shape.Rectangle(box.grown(1), 1, crowded ? Paint.stroked(Colour.ERROR, 0.9) : Paint.NONE)));
        Font font = new Font(
                FONT_SIZE * projection.scale(),
                true,
                town.city().getPort() >= MapSchema.COLOURED_ONLY ? MapSymbols.SEA : Colour.INK);
        for (int i = 0; i < length(town); i++) {
            char letter = town.label().charAt(i);
            if (letter <= 'z' && Character.isLetter(letter)) {
                Point at = new Point(
                        box.x() + (i * ADVANCE + LETTER / 2.0) * projection.scale(),
                        box.centre().y());
                shapes.add(new Shape.Text(at, Shape.Align.MIDDLE, String.valueOf(Character.toUpperCase(letter)), font));
            }
        }
        return shapes;
    }

    Box box(DrawnCity town) {
        double scale = projection.scale();
        return new Box(
                town.at().x() + LEFT * scale,
                town.at().y() + TOP * scale,
                Math.max(0, (length(town) - 1) * ADVANCE + LETTER) * scale,
                LETTER * scale);
    }

    /** The game stops at the first letter that would begin beyond the map. */
    private static int length(DrawnCity town) {
        long room = Geography.MAP_RIGHT - LEFT - (long) town.city().getAt().getX();
        long fitting = Math.max(0, Math.floorDiv(room, ADVANCE) + 1);
        return (int) Math.min(Math.min(MapSchema.LONGEST_LABEL, town.label().length()), fitting);
    }
}

package org.cws.dsl.draw;

import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** What a picture holds beneath its marks if that is too much to list. A view asks for the part that it shows. */
public interface Scene {
    /** What it covers of its picture. */
    default Box extent(Picture picture) {
        return new Box(0, 0, picture.width(), picture.height());
    }

    /** A part of the picture as lines of 0xRRGGBB. */
    int[] pixels(Box part, int width, int height);

    /** What to draw over those, where a unit of the picture is so many pixels of the screen. */
    List<Shape> shapes(Box part, double scale);

    Optional<Mark> markAt(Point point);

    /** The marks that {@link #markAt} has given. It gives the same one for the same thing, so that one can stay selected. */
    default Collection<Mark> marksSoFar() {
        return List.of();
    }
}

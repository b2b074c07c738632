package org.cws.dsl.games.civilwar.scenario.values;

import java.awt.geom.Point2D;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;

/** A point on the game's screen, in pixels. */
public record Position(Sourced<Integer> x, Sourced<Integer> y) {
    public static final int LEFT = 21;
    public static final int TOP = 19;
    /** Beyond these a city lies under the side panel or below the map. */
    public static final int MAP_RIGHT = 527;

    public static final int MAP_BOTTOM = 440;
    /** Beyond these the game crashes. */
    public static final int SCREEN_RIGHT = 629;

    public static final int SCREEN_BOTTOM = 469;

    public static Position of(int x, int y) {
        return new Position(Sourced.of(x, Span.NOWHERE), Sourced.of(y, Span.NOWHERE));
    }

    /** Where both numbers are written. */
    public Span origin() {
        return x.origin().through(y.origin());
    }

    public double distance(Position other) {
        return Point2D.distance(x.value(), y.value(), other.x.value(), other.y.value());
    }
}

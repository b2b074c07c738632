package org.cws.dsl.scenario.model;

import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;

/** A point on the game's screen, in pixels. */
public record Position(Sourced<Integer> x, Sourced<Integer> y) {
    public static Position of(int x, int y) {
        return new Position(Sourced.of(x, Span.NOWHERE), Sourced.of(y, Span.NOWHERE));
    }
}

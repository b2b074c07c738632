package org.cws.dsl.games.civilwar.scenario.values;

import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;

/** A month, 1 to 12, and a year. As a deadline, the year 0 means never, and a negative one that it is switched off. */
public record GameDate(Sourced<Integer> month, Sourced<Integer> year) {
    public static GameDate of(int month, int year) {
        return new GameDate(Sourced.of(month, Span.NOWHERE), Sourced.of(year, Span.NOWHERE));
    }
}

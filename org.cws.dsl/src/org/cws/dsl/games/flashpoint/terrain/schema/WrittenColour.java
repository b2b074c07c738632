package org.cws.dsl.games.flashpoint.terrain.schema;

import org.cws.dsl.games.flashpoint.terrain.colour.ColourRange;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;

/**
 * A colour as it is written: one colour, or ranges.
 *
 * @param ranged whether the ranges are spelt out, so that no tolerance applies
 */
public record WrittenColour(ColourRange range, boolean ranged) {
    public static WrittenColour of(Rgb colour) {
        return new WrittenColour(new ColourRange(colour, colour), false);
    }

    public static WrittenColour of(ColourRange range) {
        return new WrittenColour(range, true);
    }
}

package org.cws.dsl.games.battleground.table.values;

import java.util.List;
import java.util.stream.IntStream;
import org.cws.dsl.text.Sourced;

/**
 * A weapon, which the order of battle knows by its letter.
 *
 * @param label its full name, or nothing
 * @param effects its values, by rising range
 */
public record Weapon(
        Sourced<String> letter, Sourced<String> label, Sourced<Integer> flags, Sourced<List<Effect>> effects) {
    /** The fire value at a range in hexes. */
    public record Effect(Sourced<Integer> range, Sourced<Integer> value) {}

    /** Whether a text is a letter that the file can hold. */
    public static boolean isLetter(String text) {
        return text.matches("[A-Za-z]");
    }

    /** Whether there is a value for each range from 1 to the last. */
    public static boolean coversEveryRange(List<Effect> effects) {
        return IntStream.range(0, effects.size())
                .allMatch(i -> effects.get(i).range().value() == i + 1);
    }
}

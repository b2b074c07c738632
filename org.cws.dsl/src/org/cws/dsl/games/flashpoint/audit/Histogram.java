package org.cws.dsl.games.flashpoint.audit;

import java.util.Optional;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;

/** How many pixels a bitmap has of each colour, whatever their opacity. */
final class Histogram {
    static final int BLUES = Rgb.BRIGHTEST + 1;
    /** One for each pair of red and green. */
    static final int LINES = BLUES * BLUES;

    private final int[][] counts = new int[LINES][];

    void add(ColourTable table) {
        for (int number = 0; number < table.size(); number++) {
            int line = table.colour(number) >> Byte.SIZE;
            if (counts[line] == null) {
                counts[line] = new int[BLUES];
            }
            counts[line][table.colour(number) & Rgb.BRIGHTEST] += table.pixels(number);
        }
    }

    /** The counts by blue of the colours that begin 0xRRGG; nothing if there are none. */
    Optional<int[]> line(int redAndGreen) {
        return Optional.ofNullable(counts[redAndGreen]);
    }
}

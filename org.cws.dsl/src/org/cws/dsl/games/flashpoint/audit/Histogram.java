package org.cws.dsl.games.flashpoint.audit;

import java.util.Optional;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;

/** How many pixels a bitmap has of each colour, whatever their opacity. */
final class Histogram {
    static final int BLUES = Rgb.BRIGHTEST + 1;
    /** One for each pair of red and green. */
    static final int LINES = BLUES * BLUES;

    private final int[][] counts = new int[LINES][];
    private long translucent;

    void add(int[] pixels) {
        for (int pixel : pixels) {
            int line = pixel >> Byte.SIZE & LINES - 1;
            if (counts[line] == null) {
                counts[line] = new int[BLUES];
            }
            counts[line][pixel & Rgb.BRIGHTEST]++;
            translucent += pixel >>> 24 == Rgb.BRIGHTEST ? 0 : 1;
        }
    }

    /** The counts by blue of the colours that begin 0xRRGG; nothing if there are none. */
    Optional<int[]> line(int redAndGreen) {
        return Optional.ofNullable(counts[redAndGreen]);
    }

    long translucent() {
        return translucent;
    }
}

package org.cws.dsl.games.flashpoint.audit;

import java.util.BitSet;
import java.util.function.IntPredicate;
import org.cws.dsl.games.flashpoint.audit.Patch.Pixel;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;

/**
 * Finds, line by line, the pixels of unknown colour that lie in a square of that colour. The blended rim of a shape is
 * too thin to hold such a square, and the smallest dot of a stipple is not.
 */
final class SolidPixels {
    static final int SIDE = 3;

    private static final int WITHOUT_ALPHA = 0xFFFFFF;

    private final int width;
    private final IntPredicate unknown;
    private final Patches patches = new Patches();
    private final BitSet solid = new BitSet();
    private final int[] above;
    /** For each column, in how many lines up to this one a side of the square has ended there in one colour. */
    private final int[] depth;

    /** The predicate is asked about colours as 0xRRGGBB. */
    SolidPixels(int width, IntPredicate unknown) {
        this.width = width;
        this.unknown = unknown;
        this.above = new int[width];
        this.depth = new int[width];
    }

    void add(int y, int[] pixels) {
        int run = 0;
        for (int x = 0; x < width; x++) {
            int colour = pixels[x] & WITHOUT_ALPHA;
            run = x > 0 && colour == (pixels[x - 1] & WITHOUT_ALPHA) ? run + 1 : 1;
            depth[x] = run < SIDE ? 0 : colour == above[x] ? depth[x] + 1 : 1;
            above[x] = colour;
            if (depth[x] >= SIDE && unknown.test(colour)) {
                addSquare(new Pixel(x - SIDE + 1, y - SIDE + 1), new Pixel(x, y), colour);
            }
        }
    }

    private void addSquare(Pixel topLeft, Pixel bottomRight, int colour) {
        int fresh = 0;
        for (int y = topLeft.y(); y <= bottomRight.y(); y++) {
            for (int x = topLeft.x(); x <= bottomRight.x(); x++) {
                fresh += contains(x, y) ? 0 : 1;
                solid.set(y * width + x);
            }
        }
        Pixel centre = new Pixel(topLeft.x() + SIDE / 2, topLeft.y() + SIDE / 2);
        patches.add(new Patch(Rgb.unpacked(colour), fresh, centre, topLeft, bottomRight));
    }

    boolean contains(int x, int y) {
        return solid.get(y * width + x);
    }

    long count() {
        return solid.cardinality();
    }

    /** To be asked once, after the last line. */
    Patches patches() {
        patches.finish();
        return patches;
    }
}

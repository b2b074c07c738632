package org.cws.dsl.games.flashpoint.audit;

import java.util.BitSet;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;

/**
 * The pixels of unknown colour that lie in a square of that colour. The blended rim of a shape is too thin to hold such
 * a square, and the smallest dot of a stipple is not.
 */
final class SolidPixels {
    static final int SIDE = 3;

    private final Pixels pixels;
    private final Patches patches = new Patches();
    private final BitSet solid = new BitSet();

    SolidPixels(MatchedPixels matched) {
        pixels = matched.pixels();
        for (int y = SIDE - 1; y < pixels.height(); y++) {
            addSquaresEndingIn(y, matched.strays(y));
        }
        patches.finish();
    }

    private void addSquaresEndingIn(int y, boolean[] strays) {
        char[] line = pixels.line(y);
        // Every square has a pixel in one of these columns.
        for (int x = SIDE - 1; x < line.length; x += SIDE) {
            if (strays[line[x]] && (line[x - 1] == line[x] || x + 1 < line.length && line[x + 1] == line[x])) {
                int colour = pixels.colour(x, y);
                int right = x;
                while (right < line.length && endsColumn(right, y, colour)) {
                    right++;
                }
                if (right > x) {
                    int left = x;
                    while (left > 0 && endsColumn(left - 1, y, colour)) {
                        left--;
                    }
                    addSquares(left, right, y, colour);
                    x = right - 1;
                }
            }
        }
    }

    private boolean endsColumn(int x, int y, int colour) {
        return pixels.colour(x, y - 2) == colour && pixels.colour(x, y - 1) == colour && pixels.colour(x, y) == colour;
    }

    /** Those whose middles lie in one tile go together. */
    private void addSquares(int left, int right, int bottom, int colour) {
        for (int first = left + 1; first < right - 1; ) {
            int end = Math.min(right - 1, (first / Patches.TILE + 1) * Patches.TILE);
            int fresh = 0;
            for (int y = bottom - SIDE + 1; y <= bottom; y++) {
                int from = y * pixels.width() + first - 1;
                int to = y * pixels.width() + end + 1;
                fresh += to - from - solid.get(from, to).cardinality();
                solid.set(from, to);
            }
            patches.add(new Patch(
                    Rgb.unpacked(colour),
                    fresh,
                    new Patch.Pixel(first, bottom - 1),
                    new Patch.Pixel(first - 1, bottom - SIDE + 1),
                    new Patch.Pixel(end, bottom)));
            first = end;
        }
    }

    boolean contains(int x, int y) {
        return solid.get(y * pixels.width() + x);
    }

    long count() {
        return solid.cardinality();
    }

    Patches patches() {
        return patches;
    }
}

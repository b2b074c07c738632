package org.cws.dsl.games.flashpoint.png;

import java.io.IOException;

/**
 * A PNG file stores each byte as its difference from what its neighbours predict. This undoes that for all four bytes
 * of a pixel at once, and most pixels of a map equal a neighbour, which leaves nothing to work out.
 */
final class PngFilter {
    private static final int NONE = 0;
    private static final int LEFT = 1;
    private static final int ABOVE = 2;
    private static final int MEAN = 3;
    private static final int PAETH = 4;

    private static final int LOW_BITS = 0x7F7F7F7F;

    private PngFilter() {}

    /** Turns the line above into this one. */
    static void undo(int filter, int[] stored, int[] line) throws IOException {
        switch (filter) {
            case NONE -> System.arraycopy(stored, 0, line, 0, line.length);
            case LEFT -> addLeft(stored, line);
            case ABOVE -> addAbove(stored, line);
            case MEAN -> addMean(stored, line);
            case PAETH -> addNearest(stored, line);
            default -> throw new IOException("no such filter");
        }
    }

    private static void addLeft(int[] stored, int[] line) {
        int left = 0;
        for (int x = 0; x < stored.length; x++) {
            left = sum(stored[x], left);
            line[x] = left;
        }
    }

    private static void addAbove(int[] stored, int[] line) {
        for (int x = 0; x < stored.length; x++) {
            if (stored[x] != 0) {
                line[x] = sum(stored[x], line[x]);
            }
        }
    }

    private static void addMean(int[] stored, int[] line) {
        int left = 0;
        for (int x = 0; x < stored.length; x++) {
            left = sum(stored[x], (left & line[x]) + ((left ^ line[x]) >>> 1 & LOW_BITS));
            line[x] = left;
        }
    }

    private static void addNearest(int[] stored, int[] line) {
        int left = 0;
        int corner = 0;
        for (int x = 0; x < stored.length; x++) {
            int above = line[x];
            left = sum(stored[x], left == corner ? above : above == corner ? left : nearest(left, above, corner));
            line[x] = left;
            corner = above;
        }
    }

    /** For each byte, the neighbour that is nearest to left + above - corner. */
    private static int nearest(int left, int above, int corner) {
        int nearest = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            int across = (above >>> shift & 0xFF) - (corner >>> shift & 0xFF);
            int down = (left >>> shift & 0xFF) - (corner >>> shift & 0xFF);
            // Squares compare as the distances do. Masks choose, since no branch here can be foreseen.
            int fromLeft = across * across;
            int fromAbove = down * down;
            int fromCorner = (across + down) * (across + down);
            int notLeft = (fromAbove - fromLeft | fromCorner - fromLeft) >> 31;
            int notAbove = fromCorner - fromAbove >> 31;
            nearest |= (left ^ notLeft & (left ^ above ^ notAbove & (above ^ corner))) & 0xFF << shift;
        }
        return nearest;
    }

    /** Byte by byte, without a carry. */
    private static int sum(int one, int other) {
        return (one & LOW_BITS) + (other & LOW_BITS) ^ (one ^ other) & ~LOW_BITS;
    }
}

package org.cws.dsl.games.flashpoint.audit;

import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;

/**
 * An area, a line or a stipple that is painted in one colour which only catch-alls take.
 *
 * @param pixels those that are solid, without the blended rim
 * @param sample one of them, at which to pick the colour
 * @param topLeft with {@code bottomRight}, the corners of the box around them all
 */
public record Patch(Rgb colour, long pixels, Pixel sample, Pixel topLeft, Pixel bottomRight) {
    /** A place in a bitmap, counted from 0 at its top left. */
    public record Pixel(int x, int y) {
        @Override
        public String toString() {
            return x + ", " + y;
        }
    }

    public int width() {
        return bottomRight.x - topLeft.x + 1;
    }

    public int height() {
        return bottomRight.y - topLeft.y + 1;
    }

    /** Both as one, with the sample of the larger. */
    Patch plus(Patch other) {
        return new Patch(
                colour,
                pixels + other.pixels,
                pixels >= other.pixels ? sample : other.sample,
                new Pixel(Math.min(topLeft.x, other.topLeft.x), Math.min(topLeft.y, other.topLeft.y)),
                new Pixel(Math.max(bottomRight.x, other.bottomRight.x), Math.max(bottomRight.y, other.bottomRight.y)));
    }
}

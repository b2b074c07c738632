package org.cws.dsl.games.flashpoint.terrain.colour;

import java.util.stream.IntStream;
import org.cws.dsl.draw.Colour;

/** How a colour looks to the eye: its place in CIELAB. */
public record PerceivedColour(double lightness, double redness, double yellowness) {
    /** Paints nearer than this are hard to tell apart in small patches. */
    public static final int NEAR = 10;

    /** Paints nearer than this look the same even side by side. */
    public static final int NOTICEABLE = 2;

    private static final double[] LINEAR =
            IntStream.rangeClosed(0, Rgb.BRIGHTEST).mapToDouble(Colour::linear).toArray();

    public static PerceivedColour of(Rgb colour) {
        double r = LINEAR[colour.red()];
        double g = LINEAR[colour.green()];
        double b = LINEAR[colour.blue()];
        double x = perceived((0.4124564 * r + 0.3575761 * g + 0.1804375 * b) / 0.95047);
        double y = perceived(0.2126729 * r + 0.7151522 * g + 0.0721750 * b);
        double z = perceived((0.0193339 * r + 0.1191920 * g + 0.9503041 * b) / 1.08883);
        return new PerceivedColour(116 * y - 16, 500 * (x - y), 200 * (y - z));
    }

    /** How different the two look (CIE76). */
    public double distance(PerceivedColour other) {
        double l = lightness - other.lightness;
        double a = redness - other.redness;
        double b = yellowness - other.yellowness;
        return Math.sqrt(l * l + a * a + b * b);
    }

    private static double perceived(double share) {
        return share > 216.0 / 24389 ? StrictMath.cbrt(share) : (24389.0 / 27 * share + 16) / 116;
    }
}

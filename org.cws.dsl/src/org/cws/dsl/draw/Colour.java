package org.cws.dsl.draw;

import java.util.Locale;

/** An opaque sRGB colour. */
public record Colour(int red, int green, int blue) {
    public static final Colour WHITE = of(0xFFFFFF);
    public static final Colour PAPER = of(0xF4F1EA);
    public static final Colour INK = of(0x22262B);
    public static final Colour MUTED = of(0x62666C);
    public static final Colour RULE = of(0xE3DFD6);
    public static final Colour BLUE = of(0x24549C);
    public static final Colour RED = of(0xB5402F);
    public static final Colour ERROR = of(0xD3104B);
    public static final Colour WARNING = of(0xF2A900);

    private static final int FULL = 255;

    /** Channels beyond 0 to 255, which a definition with errors may have, are brought within. */
    public Colour {
        red = Math.max(0, Math.min(FULL, red));
        green = Math.max(0, Math.min(FULL, green));
        blue = Math.max(0, Math.min(FULL, blue));
    }

    public static Colour of(int rgb) {
        return new Colour(rgb >> 16 & FULL, rgb >> 8 & FULL, rgb & FULL);
    }

    /** "#24549C". */
    public String hex() {
        return String.format(Locale.ROOT, "#%02X%02X%02X", red, green, blue);
    }

    /** This colour at a share of 0, the other at 1. */
    public Colour mix(Colour other, double share) {
        return new Colour(
                (int) Math.round(red + (other.red - red) * share),
                (int) Math.round(green + (other.green - green) * share),
                (int) Math.round(blue + (other.blue - blue) * share));
    }

    /** The colour of text that can be read on this one. */
    public Colour ink() {
        return lab()[0] > 56 ? INK : WHITE;
    }

    /** How different two colours look: their distance in CIELAB (CIE76), where about 2 is just noticeable. */
    public double distance(Colour other) {
        double[] a = lab();
        double[] b = other.lab();
        return StrictMath.hypot(a[0] - b[0], StrictMath.hypot(a[1] - b[1], a[2] - b[2]));
    }

    private double[] lab() {
        double r = linear(red);
        double g = linear(green);
        double b = linear(blue);
        double x = perceived((0.4124564 * r + 0.3575761 * g + 0.1804375 * b) / 0.95047);
        double y = perceived(0.2126729 * r + 0.7151522 * g + 0.0721750 * b);
        double z = perceived((0.0193339 * r + 0.1191920 * g + 0.9503041 * b) / 1.08883);
        return new double[] {116 * y - 16, 500 * (x - y), 200 * (y - z)};
    }

    private static double linear(int channel) {
        double share = channel / (double) FULL;
        return share <= 0.04045 ? share / 12.92 : StrictMath.pow((share + 0.055) / 1.055, 2.4);
    }

    private static double perceived(double share) {
        return share > 216.0 / 24389 ? StrictMath.cbrt(share) : (24389.0 / 27 * share + 16) / 116;
    }
}

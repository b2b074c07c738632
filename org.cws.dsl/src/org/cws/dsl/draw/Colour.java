package org.cws.dsl.draw;

import java.util.Locale;

/**
 * An opaque sRGB colour.
 *
 * @param exact whether the colour is itself what a picture tells, so that no theme may change it
 */
public record Colour(int red, int green, int blue, boolean exact) {
    public static final Colour WHITE = of(0xFFFFFF);
    public static final Colour PAPER = of(0xF4F1EA);
    public static final Colour INK = of(0x22262B);
    public static final Colour MUTED = of(0x62666C);
    public static final Colour RULE = of(0xE3DFD6);
    public static final Colour BLUE = of(0x24549C);
    public static final Colour RED = of(0xB5402F);
    public static final Colour ERROR = of(0xD3104B);
    public static final Colour WARNING = of(0xF2A900).exactly();

    private static final int FULL = 255;
    /** What white and black become in a dark theme. */
    private static final Colour DARK_GROUND = of(0x26282B);

    private static final Colour DARK_INK = of(0xFAFAFA);
    /** The luminance of a lightness of 56 in 100. */
    private static final double DARKEST_UNDER_INK = 0.239124;

    /** Channels beyond 0 to 255, which a definition with errors may have, are brought within. */
    public Colour {
        red = Math.max(0, Math.min(FULL, red));
        green = Math.max(0, Math.min(FULL, green));
        blue = Math.max(0, Math.min(FULL, blue));
    }

    public Colour(int red, int green, int blue) {
        this(red, green, blue, false);
    }

    public static Colour of(int rgb) {
        return new Colour(rgb >> 16 & FULL, rgb >> 8 & FULL, rgb & FULL);
    }

    public Colour exactly() {
        return new Colour(red, green, blue, true);
    }

    /** The same hue for a dark theme: the lighter this colour is, the darker that one. */
    public Colour inDarkTheme() {
        if (exact) {
            return this;
        }
        int shift = FULL - Math.max(red, Math.max(green, blue)) - Math.min(red, Math.min(green, blue));
        return new Colour(
                DARK_GROUND.red + (red + shift) * (DARK_INK.red - DARK_GROUND.red) / FULL,
                DARK_GROUND.green + (green + shift) * (DARK_INK.green - DARK_GROUND.green) / FULL,
                DARK_GROUND.blue + (blue + shift) * (DARK_INK.blue - DARK_GROUND.blue) / FULL);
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
                (int) Math.round(blue + (other.blue - blue) * share),
                exact);
    }

    /** The colour of text that can be read on this one. */
    public Colour ink() {
        double luminance = 0.2126729 * linear(red) + 0.7151522 * linear(green) + 0.0721750 * linear(blue);
        Colour ink = luminance > DARKEST_UNDER_INK ? INK : WHITE;
        return exact ? ink.exactly() : ink;
    }

    /** The light that a channel gives, from 0 to 1. */
    public static double linear(int channel) {
        double share = channel / (double) FULL;
        return share <= 0.04045 ? share / 12.92 : StrictMath.pow((share + 0.055) / 1.055, 2.4);
    }
}

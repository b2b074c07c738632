package org.cws.dsl.games.flashpoint;

/** The sizes past which a terrain set or a bitmap is refused, or its findings are cut short. */
public final class MapLimits {
    public static final int RAMP_LEVELS = 50;
    /** How many clashes of colours are shown for one type of row. */
    public static final int COLOUR_CLASHES = 20;

    public static final int BITMAP_PIXELS = 64_000_000;
    public static final int BITMAP_SIDE = 32_000;

    private MapLimits() {}
}

package org.cws.dsl.games.flashpoint.terrain.colour;

import java.util.HexFormat;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.cws.dsl.games.flashpoint.model.ScanColour;

/** A colour. Its channels are numbered 0 for red, 1 for green and 2 for blue. */
public record Rgb(int red, int green, int blue) {
    public static final int CHANNELS = 3;
    public static final int BRIGHTEST = 255;
    public static final List<String> CHANNEL_NAMES = List.of("red", "green", "blue");

    public static Rgb of(IntUnaryOperator channels) {
        return new Rgb(channels.applyAsInt(0), channels.applyAsInt(1), channels.applyAsInt(2));
    }

    /** The colour that is painted. */
    public static Rgb of(ScanColour colour) {
        return new Rgb(colour.getRed(), colour.getGreen(), colour.getBlue());
    }

    /** From 0xRRGGBB. */
    public static Rgb unpacked(int rgb) {
        return new Rgb(rgb >> 16 & BRIGHTEST, rgb >> 8 & BRIGHTEST, rgb & BRIGHTEST);
    }

    public static Rgb gray(int level) {
        return new Rgb(level, level, level);
    }

    public int channel(int index) {
        return index == 0 ? red : index == 1 ? green : blue;
    }

    /** By how much two colours differ, on the channel that is furthest off. */
    public int distance(Rgb other) {
        return Math.max(
                Math.abs(red - other.red), Math.max(Math.abs(green - other.green), Math.abs(blue - other.blue)));
    }

    public int packed() {
        return red << 16 | green << 8 | blue;
    }

    public boolean isGray() {
        return red == green && green == blue;
    }

    /** "#BEC1A0". */
    public String hex() {
        return "#" + HexFormat.of().withUpperCase().toHexDigits(packed()).substring(2);
    }

    @Override
    public String toString() {
        return "rgb(" + red + ", " + green + ", " + blue + ")";
    }
}

package org.cws.dsl.games.flashpoint.terrain.colour;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cws.dsl.games.flashpoint.model.ScanColour;

/** The colours that the scanner takes for a row. Both limits are inclusive. */
public record ColourRange(Rgb low, Rgb high) {
    public static final ColourRange ALL = new ColourRange(Rgb.gray(0), Rgb.gray(Rgb.BRIGHTEST));

    public static ColourRange of(ScanColour colour) {
        return new ColourRange(
                new Rgb(colour.getRedLow(), colour.getGreenLow(), colour.getBlueLow()),
                new Rgb(colour.getRedHigh(), colour.getGreenHigh(), colour.getBlueHigh()));
    }

    /** Whether its range is {@link #ALL}. */
    public static boolean isAll(ScanColour colour) {
        return (colour.getRedLow() | colour.getGreenLow() | colour.getBlueLow()) == 0
                && of(colour).high.distance(ALL.high) == 0;
    }

    /** So many either side on each channel, clamped to 0-255. */
    public static ColourRange around(Rgb centre, int tolerance) {
        return new ColourRange(
                Rgb.of(c -> Math.max(0, centre.channel(c) - tolerance)),
                Rgb.of(c -> Math.min(Rgb.BRIGHTEST, centre.channel(c) + tolerance)));
    }

    /** Rounded down. */
    public Rgb midpoint() {
        return Rgb.of(c -> (low.channel(c) + high.channel(c)) / 2);
    }

    public boolean contains(Rgb colour) {
        return low.red() <= colour.red()
                && colour.red() <= high.red()
                && low.green() <= colour.green()
                && colour.green() <= high.green()
                && low.blue() <= colour.blue()
                && colour.blue() <= high.blue();
    }

    /** The colour of this range that is nearest to another. */
    public Rgb nearestTo(Rgb colour) {
        return Rgb.of(c -> Math.max(low.channel(c), Math.min(high.channel(c), colour.channel(c))));
    }

    /** The colours that are in both ranges, which must overlap. */
    public ColourRange sharedWith(ColourRange other) {
        return new ColourRange(nearestTo(other.low), nearestTo(other.high));
    }

    /** As it is written in a source. */
    @Override
    public String toString() {
        return IntStream.range(0, Rgb.CHANNELS)
                .mapToObj(c -> low.channel(c) + ".." + high.channel(c))
                .collect(Collectors.joining(", ", "rgb(", ")"));
    }
}

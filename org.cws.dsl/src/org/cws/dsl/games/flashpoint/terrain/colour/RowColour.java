package org.cws.dsl.games.flashpoint.terrain.colour;

import java.util.stream.IntStream;
import org.cws.dsl.games.flashpoint.model.FlashpointFactory;
import org.cws.dsl.games.flashpoint.model.ScanColour;

/** The colour that a map maker paints, and the range that the scanner matches. */
public record RowColour(Rgb paint, ColourRange range) {
    /** What the guide allows either side of a new colour. */
    public static final int USUAL_TOLERANCE = 2;
    /** One more could make a catch-all. */
    public static final int WIDEST_TOLERANCE = 127;

    public static final RowColour CATCH_ALL = of(ColourRange.ALL);

    public static RowColour of(ColourRange range) {
        return new RowColour(range.midpoint(), range);
    }

    public static RowColour of(ScanColour colour) {
        return new RowColour(Rgb.of(colour), ColourRange.of(colour));
    }

    public static RowColour around(Rgb paint, int tolerance) {
        return new RowColour(paint, ColourRange.around(paint, tolerance));
    }

    /** A paint and tolerance that give exactly this range, if there are any; else its midpoint. */
    public static RowColour folded(ColourRange range) {
        return IntStream.concat(IntStream.of(USUAL_TOLERANCE), IntStream.rangeClosed(0, WIDEST_TOLERANCE))
                .mapToObj(tolerance -> around(centre(range, tolerance), tolerance))
                .filter(colour -> colour.range.equals(range) && range.contains(colour.paint))
                .findFirst()
                .orElseGet(() -> of(range));
    }

    /** A limit of 0 may have been clamped, so it says nothing of the centre. */
    private static Rgb centre(ColourRange range, int tolerance) {
        return Rgb.of(c -> range.low().channel(c) > 0
                ? range.low().channel(c) + tolerance
                : range.high().channel(c) - tolerance);
    }

    public ScanColour toModel() {
        ScanColour colour = FlashpointFactory.eINSTANCE.createScanColour();
        colour.setRed(paint.red());
        colour.setGreen(paint.green());
        colour.setBlue(paint.blue());
        colour.setRedLow(range.low().red());
        colour.setRedHigh(range.high().red());
        colour.setGreenLow(range.low().green());
        colour.setGreenHigh(range.high().green());
        colour.setBlueLow(range.low().blue());
        colour.setBlueHigh(range.high().blue());
        return colour;
    }

    /** How far the range reaches from the paint, on its widest side. */
    public int reach() {
        return Math.max(paint.distance(range.low()), paint.distance(range.high()));
    }

    /** Whether the paint and its {@link #reach} as a tolerance describe it fully. */
    public boolean isCentred() {
        return reach() <= WIDEST_TOLERANCE && ColourRange.around(paint, reach()).equals(range);
    }
}

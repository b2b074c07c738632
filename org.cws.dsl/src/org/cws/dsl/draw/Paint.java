package org.cws.dsl.draw;

import java.util.Optional;

/** How a shape is filled and outlined. */
public record Paint(Optional<Colour> fill, Optional<Colour> line, double lineWidth, boolean dashed) {
    /** Draws nothing; a shape in it only answers the mouse. */
    public static final Paint NONE = new Paint(Optional.empty(), Optional.empty(), 0, false);

    public static Paint filled(Colour colour) {
        return new Paint(Optional.of(colour), Optional.empty(), 0, false);
    }

    public static Paint stroked(Colour colour, double width) {
        return NONE.outlined(colour, width);
    }

    public Paint outlined(Colour colour, double width) {
        return new Paint(fill, Optional.of(colour), width, dashed);
    }

    /** The length of a dash, and of the gap after it. */
    public double dash() {
        return 2 + 2 * lineWidth;
    }

    public Paint withDashes() {
        return new Paint(fill, line, lineWidth, true);
    }
}

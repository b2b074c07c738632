package org.cws.dsl.draw;

import java.util.List;
import org.cws.dsl.diagnostic.Severity;
import org.cws.dsl.draw.Shape.Circle;

/** The sign of a problem: a cross in a disc for an error, an exclamation mark in a triangle for a warning. */
public final class Badge {
    public static final double RADIUS = 6;

    private Badge() {}

    public static Colour colour(Severity severity) {
        return severity == Severity.ERROR ? Colour.ERROR : Colour.WARNING;
    }

    public static List<Shape> of(Severity severity, Point at) {
        Paint ground = Paint.filled(colour(severity)).outlined(Colour.WHITE, 1);
        Paint sign = Paint.stroked(colour(severity).ink(), 1.4);
        return severity == Severity.ERROR
                ? List.of(
                        new Circle(at, RADIUS, ground),
                        Shape.line(at.plus(-2, -2), at.plus(2, 2), sign),
                        Shape.line(at.plus(-2, 2), at.plus(2, -2), sign))
                : List.of(
                        Shape.polygon(List.of(at.plus(0, -7), at.plus(7, 5.5), at.plus(-7, 5.5)), ground),
                        Shape.line(at.plus(0, -2.2), at.plus(0, 0.8), sign),
                        new Circle(at.plus(0, 3.2), 0.8, Paint.filled(Colour.WARNING.ink())));
    }
}

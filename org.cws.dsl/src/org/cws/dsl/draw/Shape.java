package org.cws.dsl.draw;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cws.dsl.text.Wording;

/** One of the four things that a painter must know how to draw. */
public sealed interface Shape {
    /** Whether the mouse, at a point, is on it. */
    boolean isHit(Point point);

    static Shape line(Point from, Point to, Paint paint) {
        return new Polyline(List.of(from, to), false, paint);
    }

    static Shape polygon(List<Point> corners, Paint paint) {
        return new Polyline(corners, true, paint);
    }

    /** A rectangle whose corners have a radius. */
    record Rectangle(Box box, double radius, Paint paint) implements Shape {
        @Override
        public boolean isHit(Point point) {
            return box.contains(point);
        }
    }

    record Circle(Point centre, double radius, Paint paint) implements Shape {
        @Override
        public boolean isHit(Point point) {
            return centre.distance(point) <= radius;
        }
    }

    /** Straight lines from point to point. Only the lines answer the mouse, not what they enclose. */
    record Polyline(List<Point> points, boolean closed, Paint paint) implements Shape {
        private static final double REACH = 3;

        @Override
        public boolean isHit(Point point) {
            return IntStream.range(1, points.size())
                    .anyMatch(i -> point.distance(points.get(i - 1), points.get(i)) <= REACH);
        }
    }

    /** Which part of a text stands at its point. */
    enum Align {
        START,
        MIDDLE,
        END;

        /** How much of the text lies to the left of its point. */
        public double share() {
            return ordinal() / 2.0;
        }
    }

    /**
     * One line of text.
     *
     * @param at a point halfway up its capitals
     * @param halo the colour of a rim that sets it off from lines behind it
     */
    record Text(Point at, Align align, String text, Font font, Optional<Colour> halo) implements Shape {
        public static final double HALO_WIDTH = 3;

        public Text {
            text = Wording.visible(text);
        }

        public Text(Point at, Align align, String text, Font font) {
            this(at, align, text, font, Optional.empty());
        }

        /** One that is cut short where it is wider than its room. */
        public static Text fitted(Point at, Align align, String text, Font font, double room) {
            return new Text(at, align, font.fit(text, room), font);
        }

        public double baseline() {
            return at.y() + font.size() * 0.35;
        }

        public Box box() {
            double width = font.width(text);
            return new Box(at.x() - width * align.share(), at.y() - font.size() / 2, width, font.size());
        }

        @Override
        public boolean isHit(Point point) {
            return box().contains(point);
        }
    }
}

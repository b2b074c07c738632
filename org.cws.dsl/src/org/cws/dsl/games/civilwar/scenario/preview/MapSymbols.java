package org.cws.dsl.games.civilwar.scenario.preview;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.draw.Shape.Circle;
import org.cws.dsl.draw.Shape.Polyline;
import org.cws.dsl.draw.Shape.Rectangle;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;

/** The signs and colours of the map. */
final class MapSymbols {
    static final Colour GROUND = Colour.of(0xFBF8F0);
    static final Colour NEUTRAL = Colour.of(0x8C8672);
    static final Colour SEA = Colour.of(0x0E7482);
    static final Paint ROAD = Paint.stroked(Colour.of(0x8A7C5F), 1.3);
    static final Paint ONE_WAY = Paint.stroked(Colour.of(0x5E5442), 1.3);

    private static final double CAPITAL_RADIUS = 7.5;
    private static final double WALL = 2.4;
    private static final int MOST_WALLS = 2;

    private MapSymbols() {}

    static Colour colour(int owner) {
        return owner == Faction.UNION.number() ? Colour.BLUE : owner == Faction.REBEL.number() ? Colour.RED : NEUTRAL;
    }

    static Colour colour(Side side) {
        return colour(side.number());
    }

    static Colour tint(int owner) {
        return Colour.of(
                owner == Faction.UNION.number() ? 0xD9E4F4 : owner == Faction.REBEL.number() ? 0xF5DDD3 : 0xEDE8D6);
    }

    /** The dot's area grows with the income. */
    private static double dot(int income, boolean capital) {
        return capital ? CAPITAL_RADIUS : 2.4 + 0.68 * Math.sqrt(Math.max(0, Math.min(60, income)));
    }

    /** Half the side of the square that a city's sign takes. */
    static double radius(int income, int fort, boolean capital) {
        return dot(income, capital) + 0.6 + WALL * Math.max(0, Math.min(MOST_WALLS, fort));
    }

    static List<Shape> city(Point at, int owner, int income, int fort, boolean capital) {
        Colour colour = colour(owner);
        double dot = dot(income, capital);
        List<Shape> shapes = new ArrayList<>();
        for (int wall = Math.min(MOST_WALLS, fort); wall > 0; wall--) {
            shapes.add(new Rectangle(
                    Box.around(at, dot + WALL * wall - 0.4),
                    0.5,
                    Paint.filled(Colour.WHITE).outlined(colour, 1.1)));
        }
        shapes.add(
                colour.equals(NEUTRAL)
                        ? new Circle(at, dot - 0.3, Paint.filled(Colour.WHITE).outlined(colour, 1.8))
                        : new Circle(at, dot, Paint.filled(colour).outlined(Colour.WHITE, 0.9)));
        if (capital) {
            shapes.add(Shape.polygon(
                    IntStream.range(0, 10)
                            .mapToObj(i -> at.polar(i % 2 == 0 ? 6 : 2.4, 36 * i - 90))
                            .toList(),
                    Paint.filled(colour.equals(NEUTRAL) ? colour : Colour.WHITE)));
        }
        return shapes;
    }

    static List<Shape> anchor(Point at) {
        Paint line = Paint.stroked(SEA, 1.2);
        return List.of(
                new Circle(at.plus(0, -3.7), 1.2, Paint.stroked(SEA, 1)),
                Shape.line(at.plus(0, -2.4), at.plus(0, 4.4), line),
                Shape.line(at.plus(-2.1, -1), at.plus(2.1, -1), line),
                new Polyline(
                        IntStream.rangeClosed(0, 6)
                                .mapToObj(i -> at.plus(0, 0.6).polar(4, 15 + 25 * i))
                                .toList(),
                        false,
                        line));
    }

    /** The crossed box of infantry. */
    static List<Shape> army(Point at, Colour colour) {
        Paint line = Paint.stroked(colour, 0.9);
        return List.of(
                new Rectangle(new Box(at.x() - 4.5, at.y() - 3.2, 9, 6.4), 0, line),
                Shape.line(at.plus(-4.5, -3.2), at.plus(4.5, 3.2), line),
                Shape.line(at.plus(-4.5, 3.2), at.plus(4.5, -3.2), line));
    }

    static List<Shape> ship(Point at, Colour colour) {
        Paint solid = Paint.filled(colour);
        return List.of(
                Shape.polygon(List.of(at.plus(-5, 2), at.plus(5, 2), at.plus(3, 4.6), at.plus(-3.4, 4.6)), solid),
                Shape.polygon(List.of(at.plus(0.2, -5), at.plus(4.2, 1.1), at.plus(0.2, 1.1)), solid),
                Shape.polygon(List.of(at.plus(-0.7, -3.4), at.plus(-0.7, 1.1), at.plus(-4, 1.1)), solid));
    }

    static List<Shape> oneWayRoad(Point from, Point to) {
        double heading = from.degreesTo(to);
        Point tip = from.towards(to, 0.5).polar(5, heading);
        return List.of(
                Shape.line(from, to, ONE_WAY.withDashes()),
                Shape.polygon(
                        List.of(tip, tip.polar(9, heading + 156), tip.polar(9, heading - 156)),
                        Paint.filled(ONE_WAY.line().orElseThrow())));
    }
}

package org.cws.dsl.games.civilwar.scenario.preview;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Font;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.NumberLabels;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.draw.Shape.Align;
import org.cws.dsl.draw.Shape.Rectangle;
import org.cws.dsl.draw.Shape.Text;
import org.cws.dsl.games.civilwar.scenario.map.Geography;

/** What lies behind the cities: each owner's tint, the landscape, and rulers of the game's coordinates. */
final class MapBackdrop {
    private static final int GRID = 100;
    private static final double TICK = 3;
    private static final Font RULER = new Font(9, false, Colour.MUTED);

    private MapBackdrop() {}

    static void draw(PictureBuilder sketch, Projection projection, Collection<DrawnCity> towns) {
        tints(sketch, projection.map(), towns);
        sketch.add(Mark.of(Landscape.shapes(projection)));
        rulers(sketch, projection);
    }

    /** Leaves a picture beneath in sight. The coast stays, since the game will draw it. */
    static void drawClear(PictureBuilder sketch, Projection projection) {
        sketch.add(Landscape.coast(projection));
        rulers(sketch, projection);
    }

    private static void tints(PictureBuilder sketch, Box map, Collection<DrawnCity> towns) {
        sketch.add(new Rectangle(map, 0, Paint.filled(MapSymbols.GROUND)));
        List<Point> outline = List.of(
                new Point(map.x(), map.y()),
                new Point(map.right(), map.y()),
                new Point(map.right(), map.bottom()),
                new Point(map.x(), map.bottom()));
        for (DrawnCity town : towns) {
            Colour tint = MapSymbols.tint(town.city().getOwner());
            sketch.add(Shape.polygon(
                    surroundings(town, towns, outline), Paint.filled(tint).outlined(tint, 0.8)));
        }
    }

    private static void rulers(PictureBuilder sketch, Projection projection) {
        Box map = projection.map();
        Paint edge = Paint.stroked(Colour.of(0x7D7563), 1);
        for (int step = GRID; step < Geography.MAP_RIGHT; step += GRID) {
            Point top = new Point(projection.toPicture(step, 0).x(), map.y());
            sketch.add(
                    Shape.line(top, top.plus(0, -TICK), edge),
                    new Text(top.plus(0, -TICK - 6), Align.MIDDLE, NumberLabels.whole(step), RULER));
        }
        for (int step = GRID; step < Geography.MAP_BOTTOM; step += GRID) {
            Point left = new Point(map.x(), projection.toPicture(0, step).y());
            sketch.add(
                    Shape.line(left, left.plus(-TICK, 0), edge),
                    new Text(left.plus(-TICK - 2, 0), Align.END, NumberLabels.whole(step), RULER));
        }
        sketch.add(new Rectangle(map, 0, edge));
    }

    /** The part of the outline that is nearer to a city than to any other. */
    private static List<Point> surroundings(DrawnCity town, Collection<DrawnCity> towns, List<Point> outline) {
        List<Point> corners = outline;
        for (DrawnCity other : towns) {
            corners = nearerTo(town.at(), other.at(), corners);
        }
        return corners;
    }

    private static List<Point> nearerTo(Point own, Point other, List<Point> corners) {
        List<Point> kept = new ArrayList<>();
        for (int i = 0; i < corners.size(); i++) {
            Point from = corners.get(i);
            Point to = corners.get((i + 1) % corners.size());
            double before = lead(from, own, other);
            double after = lead(to, own, other);
            if (before >= 0) {
                kept.add(from);
            }
            if (before >= 0 != after >= 0) {
                kept.add(from.towards(to, before / (before - after)));
            }
        }
        return kept;
    }

    /** Positive where a point is nearer to one city than to another; it changes evenly along any line. */
    private static double lead(Point point, Point own, Point other) {
        return (point.distance(other) - point.distance(own)) * (point.distance(other) + point.distance(own));
    }
}

package org.cws.dsl.formats.scenario.preview;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.cws.dsl.tools.draw.Box;
import org.cws.dsl.tools.draw.Colour;
import org.cws.dsl.tools.draw.Font;
import org.cws.dsl.tools.draw.NumberLabels;
import org.cws.dsl.tools.draw.Paint;
import org.cws.dsl.tools.draw.PictureBuilder;
import org.cws.dsl.tools.draw.Point;
import org.cws.dsl.tools.draw.Shape;
import org.cws.dsl.tools.draw.Shape.Align;
import org.cws.dsl.tools.draw.Shape.Rectangle;
import org.cws.dsl.tools.draw.Shape.Text;

/** What lies behind the cities: each owner's tint, the grid of the game's coordinates, and the map's bounds. */
final class MapBackdrop {
    private static final int GRID = 100;
    private static final double REACH = 30;
    private static final int CORNERS = 72;
    private static final Font RULER = new Font(9, false, Colour.MUTED);

    private MapBackdrop() {}

    static void draw(PictureBuilder sketch, Projection projection, Collection<DrawnCity> towns) {
        Box frame = projection.frame();
        sketch.add(new Rectangle(frame, 0, Paint.filled(MapSymbols.GROUND)));
        List<Point> outline = outline(towns, projection);
        for (DrawnCity town : towns) {
            Colour tint = MapSymbols.tint(town.city().owner());
            sketch.add(Shape.polygon(
                    surroundings(town, towns, outline), Paint.filled(tint).outlined(tint, 0.8)));
        }
        Paint hairline = Paint.stroked(Colour.of(0xD6CFBF), 0.5);
        for (int step = GRID; step < projection.right(); step += GRID) {
            Point top = projection.toPicture(step, 0);
            sketch.add(
                    Shape.line(top, top.plus(0, frame.height()), hairline),
                    new Text(top.plus(0, -7), Align.MIDDLE, NumberLabels.whole(step), RULER));
        }
        for (int step = GRID; step < projection.bottom(); step += GRID) {
            Point left = projection.toPicture(0, step);
            sketch.add(
                    Shape.line(left, left.plus(frame.width(), 0), hairline),
                    new Text(left.plus(-4, 0), Align.END, NumberLabels.whole(step), RULER));
        }
        sketch.add(
                new Rectangle(
                        projection.bounds(),
                        0,
                        Paint.stroked(Colour.of(0xB9B09B), 0.7).withDashes()),
                new Rectangle(frame, 0, Paint.stroked(Colour.of(0x7D7563), 1)));
    }

    /** A rounded band around all cities: in each direction, a step beyond the city that lies farthest that way. */
    private static List<Point> outline(Collection<DrawnCity> towns, Projection projection) {
        List<Point> corners = new ArrayList<>();
        for (int i = 0; i < CORNERS && !towns.isEmpty(); i++) {
            double degrees = 360.0 * i / CORNERS;
            Point way = new Point(0, 0).polar(1, degrees);
            DrawnCity farthest = Collections.max(
                    towns,
                    Comparator.comparingDouble(
                            town -> town.at().x() * way.x() + town.at().y() * way.y()));
            corners.add(projection.frame().nearest(farthest.at().polar(REACH * projection.scale(), degrees)));
        }
        return corners;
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

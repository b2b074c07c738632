package org.cws.dsl.games.civilwar.scenario.preview;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.draw.Shape.Polyline;
import org.cws.dsl.games.civilwar.scenario.map.Geography;
import org.cws.dsl.games.civilwar.scenario.map.Geography.Pixel;

/** Draws the game's geography, pale enough to stay behind the cities and roads. */
final class Landscape {
    private static final Colour WATER = Colour.of(0xC6E3E6);
    private static final Colour SHORE = Colour.of(0x6FAEB8);
    private static final Paint PEAK = Paint.stroked(Colour.of(0xB9A98C), 0.9);
    private static final Paint STATE_LINE = Paint.stroked(Colour.WHITE, 1.1);
    /** How far apart the peaks stand, in the game's pixels. */
    private static final int PEAK_STEP = 13;

    private Landscape() {}

    static List<Shape> shapes(Projection projection) {
        List<Shape> shapes = new ArrayList<>();
        Geography.STATE_LINES.forEach(line -> shapes.add(line(line, STATE_LINE, projection)));
        Geography.RANGES.forEach(corner -> shapes.addAll(range(corner, Geography.RANGE_HEIGHT, projection)));
        shapes.addAll(range(Geography.OZARKS, Geography.OZARKS_HEIGHT, projection));
        Geography.RIVERS.forEach(river -> shapes.add(line(river, Paint.stroked(SHORE.mix(WATER, 0.3), 1), projection)));
        Geography.GREAT_RIVERS.forEach(river -> shapes.add(line(river, Paint.stroked(SHORE, 2.2), projection)));
        shapes.add(Shape.polygon(points(Geography.SEA, projection), Paint.filled(WATER)));
        shapes.add(line(Geography.COAST, Paint.stroked(SHORE, 1), projection));
        Geography.ISLANDS.forEach(island -> shapes.add(Shape.polygon(
                points(island, projection), Paint.filled(MapSymbols.GROUND).outlined(SHORE, 0.8))));
        return shapes;
    }

    static Shape coast(Projection projection) {
        return line(Geography.COAST, Paint.stroked(SHORE, 1.5).withDashes(), projection);
    }

    /** Rows of three peaks and of two, in turn. */
    private static List<Shape> range(Pixel corner, int height, Projection projection) {
        List<Shape> peaks = new ArrayList<>();
        for (int row = 0; row * PEAK_STEP + PEAK_STEP / 2 < height; row++) {
            for (double x = (row % 2 + 1) * PEAK_STEP / 2.0;
                    x + PEAK_STEP / 2.0 < Geography.RANGE_WIDTH;
                    x += PEAK_STEP) {
                Point at = projection.toPicture(corner.x() + x, corner.y() + (row + 0.5) * PEAK_STEP);
                peaks.add(new Polyline(List.of(at.plus(-5, 3), at.plus(0, -3.5), at.plus(5, 3)), false, PEAK));
            }
        }
        return peaks;
    }

    private static Shape line(List<Pixel> pixels, Paint paint, Projection projection) {
        return new Polyline(points(pixels, projection), false, paint);
    }

    private static List<Point> points(List<Pixel> pixels, Projection projection) {
        return pixels.stream()
                .map(pixel -> projection.toPicture(pixel.x(), pixel.y()))
                .toList();
    }
}

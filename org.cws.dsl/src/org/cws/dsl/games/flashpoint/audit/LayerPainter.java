package org.cws.dsl.games.flashpoint.audit;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Colour;

/**
 * Paints a layer over its bitmap, pixel by pixel of the screen. So the time depends on the size of the view, and not on
 * that of the map.
 */
final class LayerPainter {
    private static final int NOTHING = -1;
    private static final int OUTSIDE = 0x808080;
    private static final int BLACK = 0x000000;
    private static final int WHITE = 0xFFFFFF;
    private static final double GRID_OPACITY = 0.45;

    /** The widths of lines, in the bitmap's pixels. */
    static final int ROAD = 7;

    static final int EDGE = 11;
    static final int STEEP = 4;
    static final int CASING = 2;

    /** Stipples shimmer unless a few pixels are averaged. */
    private static final int MOST_SAMPLES = 3;

    private final Pixels pixels;
    private final HexGrid grid;
    private final int[] tints;

    /** By hex and direction, if the layer has lines. */
    private final int[] roads;

    private final int[] edges;
    private final boolean[] steep;

    LayerPainter(HexMap map, MapLayer layer) {
        pixels = map.scan().matched().pixels();
        grid = map.grid();
        tints = new int[grid.size()];
        Arrays.setAll(
                tints, hex -> layer.tint().apply(hex).map(LayerPainter::packed).orElse(NOTHING));
        int sides = layer.lines() ? grid.size() * HexGrid.DIRECTIONS : 0;
        roads = new int[sides];
        edges = new int[sides];
        steep = new boolean[sides];
        for (int i = 0; i < sides; i++) {
            Optional<ScannedSide> side = map.side(i / HexGrid.DIRECTIONS, i % HexGrid.DIRECTIONS);
            roads[i] = side.flatMap(ScannedSide::road)
                    .map(row -> packed(row.paint()))
                    .orElse(NOTHING);
            edges[i] = side.flatMap(ScannedSide::edge)
                    .map(row -> packed(row.paint()))
                    .orElse(NOTHING);
            steep[i] = side.filter(ScannedSide::steep).isPresent();
        }
    }

    private static int packed(Colour colour) {
        return colour.red() << 16 | colour.green() << 8 | colour.blue();
    }

    /** A part of the bitmap as lines of 0xRRGGBB. */
    int[] paint(Box part, int width, int height) {
        int[] painted = new int[width * height];
        double step = part.width() / width;
        int samples = (int) Math.min(MOST_SAMPLES, Math.ceil(step));
        int[] columns = new int[width * samples];
        Arrays.setAll(columns, i -> within(part.x() + (i + 0.5) * step / samples, pixels.width()));
        IntStream.range(0, height).parallel().forEach(line -> {
            double top = part.y() + line * part.height() / height;
            long[] sums = sums(columns, samples, top, step);
            for (int x = 0; x < width; x++) {
                painted[line * width + x] =
                        shaded(mean(sums[x], samples * samples), part.x() + (x + 0.5) * step, top + step / 2, step);
            }
        });
        return painted;
    }

    private static int within(double place, int size) {
        return Math.max(0, Math.min(size - 1, (int) place));
    }

    /** For each pixel of a line, its samples added up, with 16 bits for a channel. */
    private long[] sums(int[] columns, int samples, double top, double step) {
        long[] sums = new long[columns.length / samples];
        for (int down = 0; down < samples; down++) {
            int y = within(top + (down + 0.5) * step / samples, pixels.height());
            char[] line = pixels.line(y);
            ColourTable table = pixels.table(y);
            for (int x = 0, i = 0; x < sums.length; x++) {
                for (int across = 0; across < samples; across++) {
                    long colour = table.colour(line[columns[i++]]);
                    sums[x] += (colour & 0xFF0000) << 16 | (colour & 0xFF00) << 8 | colour & 0xFF;
                }
            }
        }
        return sums;
    }

    private static int mean(long sum, int count) {
        return (int) (sum >> 32) / count << 16 | ((int) sum >>> 16) / count << 8 | (char) sum / count;
    }

    private int shaded(int ground, double x, double y, double step) {
        int column = HexGrid.columnAt(x, y);
        int row = HexGrid.rowAt(column, y);
        int hex = grid.hex(column, row);
        if (hex == HexGrid.NONE) {
            return mix(ground, OUTSIDE, 0.5);
        }
        double right = x - HexGrid.x(column);
        double down = y - HexGrid.y(column, row);
        int direction = HexGrid.directionOf(right, down);
        double toSide = HexGrid.HALF - right * HexGrid.right(direction) - down * HexGrid.down(direction);
        int colour = tints[hex] == NOTHING ? ground : mix(ground, tints[hex], MapLayer.OPACITY);
        if (toSide < step + 1) {
            // The grid must show on dark woods too.
            int ink = tints[hex] == NOTHING && (colour & 0xFF00) < 0x8000 ? WHITE : BLACK;
            colour = mix(colour, ink, GRID_OPACITY * cover(toSide, Math.min(step, 1.5), step));
        }
        if (roads.length == 0) {
            return colour;
        }
        int side = hex * HexGrid.DIRECTIONS + direction;
        colour = edges[side] == NOTHING ? colour : mix(colour, edges[side], cover(toSide, EDGE, step));
        colour = steep[side] ? mix(colour, packed(MapLayer.STEEP), cover(toSide, STEEP, step)) : colour;
        return withRoads(colour, hex, right, down, step);
    }

    /** The nearest of the roads that leave a hex's centre, from which the point is given. */
    private int withRoads(int colour, int hex, double right, double down, double step) {
        int road = NOTHING;
        double nearest = Double.MAX_VALUE;
        for (int direction = 0; direction < HexGrid.DIRECTIONS; direction++) {
            if (roads[hex * HexGrid.DIRECTIONS + direction] != NOTHING) {
                double behind = Math.min(0, right * HexGrid.right(direction) + down * HexGrid.down(direction));
                double beside = right * HexGrid.down(direction) - down * HexGrid.right(direction);
                double distance = Math.sqrt(behind * behind + beside * beside);
                road = distance < nearest ? roads[hex * HexGrid.DIRECTIONS + direction] : road;
                nearest = Math.min(nearest, distance);
            }
        }
        return road == NOTHING
                ? colour
                : mix(mix(colour, BLACK, cover(nearest, ROAD + 2 * CASING, step)), road, cover(nearest, ROAD, step));
    }

    /** How much of a screen's pixel a line covers that passes at a distance. */
    private static double cover(double distance, double width, double step) {
        double cover = (width / 2 - distance) / step + 0.5;
        return cover <= 0 ? 0 : Math.min(cover, Math.min(1, width / step));
    }

    private static int mix(int from, int to, double share) {
        int part = (int) (256 * share);
        int redAndBlue = (from & 0xFF00FF) * (256 - part) + (to & 0xFF00FF) * part;
        int green = (from & 0xFF00) * (256 - part) + (to & 0xFF00) * part;
        return redAndBlue >>> 8 & 0xFF00FF | green >>> 8 & 0xFF00;
    }
}

package org.cws.dsl.games.flashpoint.audit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.cws.dsl.draw.Point;
import org.cws.dsl.games.flashpoint.model.RowType;

/**
 * Finds the grid that a drawing was made on. Seen along any of the three lines through a hex's centre, roads bunch at
 * the columns of centres, and edges between them. That makes three waves, whose length gives the scale and whose phases
 * give the offset.
 */
final class GridFitter {
    private static final int AXES = 3;
    private static final double WAVE = 2 * Math.PI / HexGrid.PITCH;
    private static final double SMALLEST = 0.45;
    private static final double LARGEST = 2.5;

    /** About so many pixels are looked at, however large the bitmap is. */
    private static final int LOOKED_AT = 500_000;

    private static final int MOST_TESTED = 5_000;

    /** By how much another scale must fit better than the right one, if it is near to it and if it is not. */
    private static final double NEAR_GAIN = 1.01;

    private static final double FAR_GAIN = 1.1;

    /** How far from its line the pixels of a road, an edge and a drawn grid may lie. */
    private static final double ROAD_REACH = 5.5;

    private static final double EDGE_REACH = 9.5;
    private static final double GRID_REACH = 2.5;

    /** By chance, about half of them do. */
    private static final double LEAST_ON_LINES = 0.72;

    /** With so many, no other scale is tried. */
    private static final double SURELY_ON_LINES = 0.93;

    private static final int LEAST_HEXES = 5;
    private static final int MANY_HEXES = 40;

    /** The second strongest wave must have this share of the strongest, or the lines all run one way. */
    private static final double LEAST_CROSSING = 0.08;

    /** What tells where the grid is, in the order in which it is tried. */
    private enum Clue {
        ROADS_AND_EDGES,
        /** Pixels of unknown colour, which may be the grid that QGIS has drawn. */
        DRAWN_GRID,
        /** Where two levels meet, which is on the sides if they were painted hex by hex. */
        LEVEL_STEPS
    }

    private record Sample(double x, double y, boolean road, double reach) {}

    /** A fit, and the share of the samples that it puts on their lines. */
    private record Trial(GridFit fit, double onLines) {}

    /** The size and phase of a wave. */
    private record Wave(double cos, double sin) {
        double size() {
            return Math.sqrt(cos * cos + sin * sin);
        }
    }

    private final List<Sample> samples;
    private final int extent;

    /** For each axis, the roads less the edges at each distance, which is counted from minus the extent. */
    private final int[][] profiles;

    private GridFitter(List<Sample> samples, Pixels pixels) {
        this.samples = samples;
        extent = (int) Math.hypot(pixels.width(), pixels.height()) + 1;
        profiles = new int[AXES][2 * extent];
        for (Sample sample : samples) {
            for (int axis = 0; axis < AXES; axis++) {
                profiles[axis][(int) (extent + across(axis, sample.x, sample.y))] += sample.road ? 1 : -1;
            }
        }
    }

    static GridFit fit(MatchedPixels matched) {
        Function<Clue, GridFit> by = clue -> new GridFitter(samples(matched, clue), matched.pixels()).fit();
        GridFit byLines = by.apply(Clue.ROADS_AND_EDGES);
        return byLines.outcome() != GridFit.Outcome.TOO_LITTLE
                ? byLines
                : Stream.of(Clue.DRAWN_GRID, Clue.LEVEL_STEPS)
                        .map(by)
                        .filter(GridFit::isMeasured)
                        .findFirst()
                        .orElse(byLines);
    }

    private static List<Sample> samples(MatchedPixels matched, Clue clue) {
        Pixels pixels = matched.pixels();
        int step = 1 + (int) ((long) pixels.width() * pixels.height() / LOOKED_AT);
        Random start = new Random(1);
        List<Sample> samples = new ArrayList<>();
        for (int y = 0; y < pixels.height(); y++) {
            char[] line = pixels.line(y);
            int[] roads = matched.rows(RowType.ROAD, y);
            int[] edges = matched.rows(RowType.EDGE, y);
            boolean[] unknown = matched.strays(y);
            for (int x = start.nextInt(step); x < line.length; x += step) {
                boolean road = roads[line[x]] != MatchedPixels.NO_ROW;
                if (clue == Clue.ROADS_AND_EDGES) {
                    if (road || edges[line[x]] != MatchedPixels.NO_ROW) {
                        samples.add(new Sample(x + 0.5, y + 0.5, road, road ? ROAD_REACH : EDGE_REACH));
                    }
                } else if (clue == Clue.DRAWN_GRID
                        ? unknown[line[x]]
                        : isStep(matched, x, y, 1, 0) || isStep(matched, x, y, 0, 1)) {
                    samples.add(new Sample(x + 0.5, y + 0.5, false, GRID_REACH));
                }
            }
        }
        return samples;
    }

    private static boolean isStep(MatchedPixels matched, int x, int y, int right, int down) {
        int before = matched.rowAt(RowType.ELEVATION, x - right, y - down);
        int after = matched.rowAt(RowType.ELEVATION, x + right, y + down);
        return before != after && before != MatchedPixels.NO_ROW && after != MatchedPixels.NO_ROW;
    }

    /** How far a point lies beside the line from the origin in a direction. */
    private static double across(int direction, double x, double y) {
        return x * HexGrid.down(direction) - y * HexGrid.right(direction);
    }

    private GridFit fit() {
        if (samples.isEmpty()) {
            return GridFit.unknown(GridFit.Outcome.TOO_LITTLE);
        }
        // The peak at the true scale is about twice this wide.
        double lobe = Math.min(0.1, HexGrid.PITCH / extent);
        double near = peak(1 - lobe, 1 + lobe, lobe / 4);
        Trial trial = placed(strength(near) > NEAR_GAIN * strength(1) ? near : 1);
        if (trial.onLines < SURELY_ON_LINES) {
            double far = peak(SMALLEST, LARGEST, lobe / 2);
            Trial other = placed(far);
            return strength(far) > FAR_GAIN * strength(near) && other.onLines > trial.onLines ? other.fit : trial.fit;
        }
        return trial.fit;
    }

    /** The scale with the strongest waves, in steps that are a share of it, and then in finer ones. */
    private double peak(double from, double to, double step) {
        double best = from;
        double strongest = -1;
        for (double scale = from; scale <= to; scale *= 1 + step) {
            double strength = strength(scale);
            if (strength > strongest) {
                strongest = strength;
                best = scale;
            }
        }
        return step * extent < 0.2 ? best : peak(best * (1 - step), best * (1 + step), step / 4);
    }

    private double strength(double scale) {
        return wave(0, scale).size() + wave(1, scale).size() + wave(2, scale).size();
    }

    private Wave wave(int axis, double scale) {
        double turnCos = Math.cos(WAVE / scale);
        double turnSin = Math.sin(WAVE / scale);
        double cos = Math.cos(WAVE / scale * (0.5 - extent));
        double sin = Math.sin(WAVE / scale * (0.5 - extent));
        double sumCos = 0;
        double sumSin = 0;
        for (int weight : profiles[axis]) {
            sumCos += weight * cos;
            sumSin += weight * sin;
            double turned = cos * turnCos - sin * turnSin;
            sin = sin * turnCos + cos * turnSin;
            cos = turned;
        }
        return new Wave(sumCos, sumSin);
    }

    private Trial placed(double scale) {
        List<Wave> waves = List.of(wave(0, scale), wave(1, scale), wave(2, scale));
        Point first = new Point(HexGrid.x(0), HexGrid.y(0, 0));
        Point crest = first;
        for (double step = 4; step > 0.01; step /= 8) {
            crest = crest(waves, crest, step);
        }
        // Of the offsets that differ by whole hexes, the smallest.
        int column = HexGrid.columnAt(crest.x(), crest.y());
        double x = crest.x() - HexGrid.x(column);
        double y = crest.y() - HexGrid.y(column, HexGrid.rowAt(column, crest.y()));
        double[] sizes = waves.stream().mapToDouble(Wave::size).sorted().toArray();
        return tested(
                new GridFit(GridFit.Outcome.MEASURED, x * scale, y * scale, scale),
                sizes[1] >= LEAST_CROSSING * sizes[2]);
    }

    /** The point, within some steps of another, at which the three waves add up highest. */
    private static Point crest(List<Wave> waves, Point around, double step) {
        Point best = around;
        double highest = Double.NEGATIVE_INFINITY;
        for (int right = -9; right <= 9; right++) {
            for (int down = -9; down <= 9; down++) {
                Point point = around.plus(right * step, down * step);
                double height = 0;
                for (int axis = 0; axis < AXES; axis++) {
                    double phase = WAVE * across(axis, point.x(), point.y());
                    height += waves.get(axis).cos * Math.cos(phase) + waves.get(axis).sin * Math.sin(phase);
                }
                if (height > highest) {
                    highest = height;
                    best = point;
                }
            }
        }
        return best;
    }

    /** Some crest is always highest, so a fit counts only if the pixels then lie on their lines. */
    private Trial tested(GridFit fit, boolean crossing) {
        Set<Point> hexes = new HashSet<>();
        int tested = 0;
        int onLines = 0;
        for (int i = 0; i < samples.size(); i += 1 + samples.size() / MOST_TESTED) {
            Sample sample = samples.get(i);
            double x = (sample.x - fit.offsetX()) / fit.scale();
            double y = (sample.y - fit.offsetY()) / fit.scale();
            int column = HexGrid.columnAt(x, y);
            Point centre = new Point(HexGrid.x(column), HexGrid.y(column, HexGrid.rowAt(column, y)));
            x -= centre.x();
            y -= centre.y();
            int direction = HexGrid.directionOf(x, y);
            double off = sample.road
                    ? Math.abs(across(direction, x, y))
                    : HexGrid.HALF - x * HexGrid.right(direction) - y * HexGrid.down(direction);
            onLines += off <= sample.reach ? 1 : 0;
            tested++;
            hexes.add(centre);
        }
        double share = (double) onLines / tested;
        if (share >= LEAST_ON_LINES && crossing && hexes.size() >= LEAST_HEXES) {
            return new Trial(fit, share);
        }
        boolean astray = share < LEAST_ON_LINES && hexes.size() >= MANY_HEXES;
        return new Trial(GridFit.unknown(astray ? GridFit.Outcome.NO_GRID : GridFit.Outcome.TOO_LITTLE), share);
    }
}

package org.cws.dsl.games.flashpoint.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import org.cws.dsl.draw.Point;

/**
 * The scanner's grid of flat-topped hexes, in the pixels of a bitmap. Hexes are counted from 0, down each column in
 * turn. The six directions go clockwise from the south-east.
 */
public record HexGrid(int columns, int rows) {
    /** From a hex's centre to the middle of a side. */
    public static final int HALF = 32;

    public static final int HEIGHT = 2 * HALF;

    /** From a hex's centre to a corner. */
    public static final double RADIUS = HEIGHT / Math.sqrt(3);

    /** From one column to the next. */
    public static final double PITCH = 1.5 * RADIUS;

    public static final double METRES_PER_PIXEL = 500.0 / HEIGHT;
    public static final int DIRECTIONS = 6;

    /** Each side belongs to the hex that has it in one of the first three directions. */
    static final int OWN_SIDES = 3;

    static final int NONE = -1;

    private static final double COS = Math.sqrt(3) / 2;
    private static final double[] RIGHT = {COS, 0, -COS, -COS, 0, COS};
    private static final double[] DOWN = {0.5, 1, 0.5, -0.5, -1, -0.5};

    /** An export rounds its size to whole pixels. */
    private static final int SLACK = 1;

    /** The whole hexes of a bitmap. */
    public static HexGrid of(int width, int height) {
        int columns = (int) Math.floor((width + SLACK - 2 * RADIUS) / PITCH) + 1;
        int rows = (height + SLACK - (columns > 1 ? HALF : 0)) / HEIGHT;
        return columns > 0 && rows > 0 ? new HexGrid(columns, rows) : new HexGrid(0, 0);
    }

    static double right(int direction) {
        return RIGHT[direction];
    }

    static double down(int direction) {
        return DOWN[direction];
    }

    static int opposite(int direction) {
        return (direction + OWN_SIDES) % DIRECTIONS;
    }

    /** The direction of the side that is nearest to a point, which is given from a hex's centre. */
    static int directionOf(double x, double y) {
        if (Math.abs(y) * 0.5 >= Math.abs(x) * COS) {
            return y > 0 ? 1 : 4;
        }
        return y > 0 ? x > 0 ? 0 : 2 : x > 0 ? 5 : 3;
    }

    static double x(int column) {
        return RADIUS + column * PITCH;
    }

    static double y(int column, int row) {
        return HALF + (column & 1) * HALF + row * HEIGHT;
    }

    /** The column of the hex around a point, as if the grid had no end. */
    static int columnAt(double x, double y) {
        int left = (int) Math.floor((x - RADIUS) / PITCH);
        double across = x - x(left);
        double down = Math.abs(y - y(left, rowAt(left, y)));
        return across * COS + down * 0.5 <= HALF ? left : left + 1;
    }

    static int rowAt(int column, double y) {
        return (int) Math.floor((y - (column & 1) * HALF) / HEIGHT);
    }

    public int size() {
        return columns * rows;
    }

    /** The game's number. Beyond 99 rows that would not be unique, so the row then gets three digits. */
    public int id(int hex) {
        return (hex / rows + 1) * (rows < 100 ? 100 : 1000) + hex % rows + 1;
    }

    public Point centre(int hex) {
        return new Point(x(hex / rows), y(hex / rows, hex % rows));
    }

    /** A hex, or {@link #NONE}. */
    int hex(int column, int row) {
        return column < 0 || column >= columns || row < 0 || row >= rows ? NONE : column * rows + row;
    }

    int hexAt(Point point) {
        int column = columnAt(point.x(), point.y());
        return hex(column, rowAt(column, point.y()));
    }

    /** For a point beyond the whole hexes, one at their rim. */
    int hexNear(Point point) {
        int column = Math.max(0, Math.min(columns - 1, columnAt(point.x(), point.y())));
        return hex(column, Math.max(0, Math.min(rows - 1, rowAt(column, point.y()))));
    }

    int neighbour(int hex, int direction) {
        int column = hex / rows;
        int across = (int) Math.signum(RIGHT[direction]);
        int down = across == 0 ? (int) DOWN[direction] : (column & 1) - (DOWN[direction] > 0 ? 0 : 1);
        return hex(column + across, hex % rows + down);
    }

    /** The number of the side between a hex and its neighbour, or {@link #NONE} at the rim of the map. */
    int side(int hex, int direction) {
        int other = neighbour(hex, direction);
        if (other == NONE) {
            return NONE;
        }
        return direction < OWN_SIDES ? hex * OWN_SIDES + direction : other * OWN_SIDES + opposite(direction);
    }

    Point middle(int hex, int direction) {
        return centre(hex).plus(HALF * RIGHT[direction], HALF * DOWN[direction]);
    }

    /** The corner at which the side in a direction begins, going clockwise. */
    Point corner(int hex, int direction) {
        return centre(hex).polar(RADIUS, 60.0 * direction);
    }

    /** The groups of wanted hexes that hang together, given which hexes are joined in which direction. */
    List<List<Integer>> regions(IntPredicate wanted, BiPredicate<Integer, Integer> joined) {
        List<List<Integer>> regions = new ArrayList<>();
        boolean[] seen = new boolean[size()];
        for (int first = 0; first < size(); first++) {
            if (!seen[first] && wanted.test(first)) {
                List<Integer> region = new ArrayList<>(List.of(first));
                seen[first] = true;
                for (int next = 0; next < region.size(); next++) {
                    for (int direction = 0; direction < DIRECTIONS; direction++) {
                        int other = neighbour(region.get(next), direction);
                        if (other != NONE
                                && !seen[other]
                                && wanted.test(other)
                                && joined.test(region.get(next), direction)) {
                            seen[other] = true;
                            region.add(other);
                        }
                    }
                }
                regions.add(region);
            }
        }
        return regions;
    }
}

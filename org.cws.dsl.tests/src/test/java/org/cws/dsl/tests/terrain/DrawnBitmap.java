package org.cws.dsl.tests.terrain;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.cws.dsl.draw.Point;
import org.cws.dsl.tests.support.Checkout;

/** A map values bitmap of known content, in the colours of the example set. Hexes go by their ids. */
final class DrawnBitmap {
    static final String SET =
            Checkout.EXAMPLES.resolve("flashpoint/central-europe.cws").toString();
    static final int[] LEVELS = {0xA4AF6A, 0x848E51, 0x6D7540, 0x565E2E};
    static final int WOODS = 0x2C3917;
    static final int FIELDS = 0xC1A98D;
    static final int URBAN = 0xEEA22D;
    static final int LAKE = 0x01A0DD;
    static final int ROAD = 0xC0C0C0;
    static final int HIGHWAY = 0xFE7200;
    static final int STREAM = 0x7CA0F9;
    static final int RIVER = 0x2D44F9;
    static final int BANK = 0x003F80;

    private static final double RADIUS = 64 / Math.sqrt(3);

    private final BufferedImage image;
    private final Graphics2D pen;

    DrawnBitmap(int columns, int rows) {
        this(columns, rows, 0, 0, 1);
    }

    /** All that is drawn is scaled, and then moved by some pixels. */
    DrawnBitmap(int columns, int rows, double right, double down, double scale) {
        image = new BufferedImage(
                (int) Math.ceil((1.5 * columns + 0.5) * RADIUS), 64 * rows + 32, BufferedImage.TYPE_INT_RGB);
        pen = image.createGraphics();
        pen.setColor(new Color(LEVELS[0]));
        pen.fillRect(0, 0, image.getWidth(), image.getHeight());
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.translate(right, down);
        pen.scale(scale, scale);
    }

    static Point centre(int id) {
        int column = id / 100 - 1;
        return new Point(RADIUS * (1 + 1.5 * column), 64 * (id % 100) - 32 + column % 2 * 32);
    }

    /** Corners count clockwise from the east. */
    static Point corner(int id, int corner) {
        return centre(id).polar(RADIUS, 60 * corner);
    }

    private static Path2D through(List<Point> points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points.get(0).x(), points.get(0).y());
        points.forEach(point -> path.lineTo(point.x(), point.y()));
        return path;
    }

    static Path2D hexAround(Point centre) {
        return through(IntStream.rangeClosed(0, 6)
                .mapToObj(corner -> centre.polar(RADIUS, 60 * corner))
                .toList());
    }

    DrawnBitmap fill(int colour, java.awt.Shape shape) {
        pen.setColor(new Color(colour));
        pen.fill(shape);
        return this;
    }

    DrawnBitmap level(int level, int... ids) {
        Arrays.stream(ids).forEach(id -> fill(LEVELS[level], hexAround(centre(id))));
        return this;
    }

    /** A quarter of the pixels. */
    DrawnBitmap stipple(int colour, java.awt.Shape shape) {
        Rectangle box = shape.getBounds();
        pen.setClip(shape);
        for (int y = box.y / 4 * 4; y < box.getMaxY(); y += 4) {
            for (int x = box.x / 4 * 4; x < box.getMaxX(); x += 4) {
                fill(colour, new Rectangle(x, y, 2, 2));
            }
        }
        pen.setClip(null);
        return this;
    }

    DrawnBitmap ground(int colour, int... ids) {
        Arrays.stream(ids).forEach(id -> stipple(colour, hexAround(centre(id))));
        return this;
    }

    DrawnBitmap line(int colour, double width, Point... points) {
        pen.setColor(new Color(colour));
        pen.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        pen.draw(through(List.of(points)));
        return this;
    }

    DrawnBitmap road(int colour, int... ids) {
        Point[] centres = Arrays.stream(ids).mapToObj(DrawnBitmap::centre).toArray(Point[]::new);
        return line(0, 9.5, centres).line(colour, 7, centres);
    }

    /** Down the eastern sides of a column's hexes. */
    DrawnBitmap stream(int colour, int first, int last) {
        for (int id = first; id <= last; id++) {
            line(colour, 15, corner(id, 5), corner(id, 0), corner(id, 1));
        }
        return this;
    }

    /** Roads and streams in all directions, which take 14 x 10 hexes. */
    DrawnBitmap network() {
        return stream(STREAM, 301, 310).stream(RIVER, 1101, 1110)
                .road(ROAD, 102, 202, 303, 403, 504, 604, 705, 805, 906, 1006, 1107, 1207, 1308, 1408)
                .road(HIGHWAY, 701, 702, 703, 704, 705, 706, 707, 708, 709, 710)
                .road(ROAD, 109, 208, 308, 407, 507, 606, 706);
    }

    Path write(Path file) throws IOException {
        ImageIO.write(image, "png", file.toFile());
        return file;
    }
}

package org.cws.dsl.tests.terrain;

import java.awt.geom.Ellipse2D;
import java.io.IOException;
import java.nio.file.Path;
import org.cws.dsl.draw.Point;

/** Draws the bitmap for the pictures of the guide to terrain: a small valley with two faults. */
public final class SampleMap {
    private static final int MISPAINTED_WOODS = 0x2C4A17;

    private SampleMap() {}

    public static void main(String[] arguments) throws IOException {
        Point wood = DrawnBitmap.centre(1002);
        new DrawnBitmap(12, 7)
                        .level(1, 101, 102, 201, 202, 301, 901, 902, 1001, 1002, 1003, 1101, 1103, 1104, 1203, 1204)
                        .level(2, 1102, 1201, 1202)
                        .ground(DrawnBitmap.WOODS, 101, 102, 201, 1001, 1101, 1102, 1201, 1202, 1203)
                        .fill(MISPAINTED_WOODS, new Ellipse2D.Double(wood.x() - 18, wood.y() - 18, 36, 30))
                        .ground(DrawnBitmap.FIELDS, 205, 206, 306, 307, 605, 606, 806, 906, 907, 1006)
                        .ground(DrawnBitmap.URBAN, 604, 704, 705, 804)
                        .stream(DrawnBitmap.STREAM, 401, 405)
                        .line(DrawnBitmap.STREAM, 15, DrawnBitmap.corner(406, 5), DrawnBitmap.corner(406, 0))
                        .stream(DrawnBitmap.STREAM, 407, 407)
                        .road(DrawnBitmap.ROAD, 102, 202, 303, 403, 504, 604, 705, 805, 906, 1006, 1107, 1207)
                        .road(DrawnBitmap.ROAD, 704, 803, 903)
                        .road(DrawnBitmap.HIGHWAY, 701, 702, 703, 704, 705, 706, 707)
                        .write(Path.of(arguments[0]));
    }
}

package org.cws.dsl.games.flashpoint.audit;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.cws.dsl.games.flashpoint.png.PngLines;

/** A decoded bitmap at two bytes a pixel: each is a number in the colour table of its line. */
public final class Pixels {
    private final Bitmap bitmap;
    private final int width;
    private final char[][] lines;
    private final ColourTable[] tables;

    Pixels(Bitmap bitmap, PngLines png) throws IOException {
        this.bitmap = bitmap;
        width = bitmap.width();
        lines = new char[bitmap.height()][];
        tables = new ColourTable[bitmap.height()];
        ColourTable table = new ColourTable();
        for (int y = 0; y < lines.length; y++) {
            if (!table.hasRoomFor(width)) {
                table.close();
                table = new ColourTable();
            }
            lines[y] = table.add(png.next());
            tables[y] = table;
        }
        table.close();
    }

    public Bitmap bitmap() {
        return bitmap;
    }

    int width() {
        return width;
    }

    int height() {
        return lines.length;
    }

    char[] line(int y) {
        return lines[y];
    }

    ColourTable table(int y) {
        return tables[y];
    }

    List<ColourTable> tables() {
        return Arrays.stream(tables).distinct().toList();
    }

    /** As 0xRRGGBB. */
    int colour(int x, int y) {
        return tables[y].colour(lines[y][x]);
    }
}

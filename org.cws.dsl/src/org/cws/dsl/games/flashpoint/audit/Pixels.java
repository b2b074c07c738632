package org.cws.dsl.games.flashpoint.audit;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/** A decoded bitmap at two bytes a pixel: each is a number in the colour table of its line. */
public final class Pixels {
    private final Bitmap bitmap;
    private final char[][] lines;
    private final ColourTable[] tables;

    Pixels(Bitmap bitmap) {
        this.bitmap = bitmap;
        lines = new char[bitmap.height()][];
        tables = new ColourTable[bitmap.height()];
    }

    /** Takes some lines of 0xRRGGBBAA. Several threads may each add their own. */
    void add(int top, int bottom, IntFunction<int[]> pixels) {
        ColourTable table = new ColourTable();
        for (int y = top; y < bottom; y++) {
            if (!table.hasRoomFor(width())) {
                table.close();
                table = new ColourTable();
            }
            lines[y] = table.add(pixels.apply(y));
            tables[y] = table;
        }
        table.close();
    }

    public Bitmap bitmap() {
        return bitmap;
    }

    int width() {
        return bitmap.width();
    }

    int height() {
        return bitmap.height();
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

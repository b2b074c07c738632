package org.cws.dsl.games.flashpoint.audit;

import java.awt.Rectangle;
import java.awt.image.WritableRaster;
import java.util.Arrays;
import java.util.List;

/** Draws a numbered frame around each patch. Its digits are its own, since a server or a small Java has no fonts. */
final class PatchOutlines {
    /** Three dots across and five down: an octal digit for each line. */
    private static final List<String> DIGITS =
            List.of("75557", "26227", "71747", "71717", "55711", "74717", "74757", "71111", "75757", "75717");

    private static final int DOTS_ACROSS = 3;
    private static final int DOTS_DOWN = 5;
    /** Frames grow with the bitmap, so that they show when all of it is on the screen. */
    private static final int PIXELS_PER_DOT = 600;

    private final WritableRaster raster;
    private final int ink;
    private final int paper;
    private final int dot;

    /** Ink and paper are places in the raster's palette. */
    PatchOutlines(WritableRaster raster, int ink, int paper) {
        this.raster = raster;
        this.ink = ink;
        this.paper = paper;
        this.dot = 1 + Math.max(raster.getWidth(), raster.getHeight()) / PIXELS_PER_DOT;
    }

    /** The numbers come last, and the first on top. */
    void draw(List<Patch> patches) {
        patches.forEach(patch -> outline(frame(patch)));
        for (int number = patches.size(); number > 0; number--) {
            tag(frame(patches.get(number - 1)), Integer.toString(number));
        }
    }

    private Rectangle frame(Patch patch) {
        Rectangle frame = new Rectangle(patch.topLeft().x(), patch.topLeft().y(), patch.width(), patch.height());
        frame.grow(2 * dot, 2 * dot);
        return frame;
    }

    private void outline(Rectangle frame) {
        int line = (dot + 1) / 2;
        fill(new Rectangle(frame.x, frame.y, frame.width, line), ink);
        fill(new Rectangle(frame.x, frame.y + frame.height - line, frame.width, line), ink);
        fill(new Rectangle(frame.x, frame.y, line, frame.height), ink);
        fill(new Rectangle(frame.x + frame.width - line, frame.y, line, frame.height), ink);
    }

    /** It stands on the frame's top left corner; at the bitmap's top it hangs below, if there is room. */
    private void tag(Rectangle frame, String number) {
        int width = (number.length() * (DOTS_ACROSS + 1) + 1) * dot;
        int height = (DOTS_DOWN + 2) * dot;
        int left = Math.max(0, Math.min(frame.x, raster.getWidth() - width));
        int below = frame.y + frame.height;
        int top = frame.y >= height ? frame.y - height : below + height <= raster.getHeight() ? below : 0;
        fill(new Rectangle(left, top, width, height), ink);
        for (int place = 0; place < number.length(); place++) {
            digit(number.charAt(place) - '0', left + (1 + place * (DOTS_ACROSS + 1)) * dot, top + dot);
        }
    }

    private void digit(int digit, int left, int top) {
        for (int down = 0; down < DOTS_DOWN; down++) {
            int dots = DIGITS.get(digit).charAt(down) - '0';
            for (int across = 0; across < DOTS_ACROSS; across++) {
                if ((dots >> DOTS_ACROSS - 1 - across & 1) == 1) {
                    fill(new Rectangle(left + across * dot, top + down * dot, dot, dot), paper);
                }
            }
        }
    }

    private void fill(Rectangle area, int colour) {
        Rectangle within = area.intersection(raster.getBounds());
        if (!within.isEmpty()) {
            int[] pixels = new int[within.width * within.height];
            Arrays.fill(pixels, colour);
            raster.setPixels(within.x, within.y, within.width, within.height, pixels);
        }
    }
}

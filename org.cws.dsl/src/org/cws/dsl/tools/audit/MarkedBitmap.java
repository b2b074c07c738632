package org.cws.dsl.tools.audit;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.BitSet;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.cws.dsl.formats.terrain.model.Rgb;
import org.cws.dsl.io.FileFailure;

/** Draws a bitmap in pale grays with some colours marked, at four bits a pixel so that a large one fits into memory. */
final class MarkedBitmap {
    private static final int BITS = 4;
    private static final int GRAYS = 15;
    private static final int DARKEST = 143;
    private static final int GRAY_STEP = 8;
    private static final int MAGENTA = 0xFF00FF;

    private MarkedBitmap() {}

    static byte[] png(Bitmap bitmap, BitSet markedColours) throws FileFailure {
        int[] palette = new int[GRAYS + 1];
        Arrays.setAll(
                palette,
                index -> index == GRAYS
                        ? MAGENTA
                        : Rgb.gray(DARKEST + index * GRAY_STEP).packed());
        BufferedImage image = new BufferedImage(
                bitmap.width(),
                bitmap.height(),
                BufferedImage.TYPE_BYTE_BINARY,
                new IndexColorModel(BITS, palette.length, palette, 0, false, -1, DataBuffer.TYPE_BYTE));
        bitmap.read((y, pixels) -> {
            for (int x = 0; x < pixels.length; x++) {
                Rgb colour = Rgb.unpacked(pixels[x]);
                pixels[x] = markedColours.get(colour.packed())
                        ? GRAYS
                        : (colour.red() + colour.green() + colour.blue()) * GRAYS / (Rgb.CHANNELS * Rgb.BRIGHTEST + 1);
            }
            image.getRaster().setPixels(0, y, pixels.length, 1, pixels);
        });
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
        return bytes.toByteArray();
    }
}

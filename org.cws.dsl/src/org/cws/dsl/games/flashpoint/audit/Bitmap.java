package org.cws.dsl.games.flashpoint.audit;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.Limits;

/** A PNG file within the limits, which is decoded in strips so that a large one fits into a small heap. */
public record Bitmap(Path file, int width, int height) {
    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    /** The signature, the length and name of the first chunk, and its width and height. */
    private static final int START = 24;

    private static final int STRIP_BYTES = 48 << 20;
    private static final int OPAQUE = 0xFF;

    /** Takes each line of pixels as 0xAARRGGBB. The array is used again for the next line. */
    @FunctionalInterface
    interface Lines {
        void accept(int y, int[] pixels);
    }

    /** Reads no more than the declared size. */
    public static Bitmap open(Path file) throws FileFailure {
        byte[] start;
        try (InputStream in = Files.newInputStream(file)) {
            start = in.readNBytes(START);
        } catch (IOException cause) {
            throw new FileFailure("read", file, cause);
        }
        if (start.length < START || !Arrays.equals(start, 0, SIGNATURE.length, SIGNATURE, 0, SIGNATURE.length)) {
            throw new FileFailure(
                    file + " is not a PNG image; export the map as PNG, since other formats change its colours");
        }
        long width = Integer.toUnsignedLong(ByteBuffer.wrap(start).getInt(START - 2 * Integer.BYTES));
        long height = Integer.toUnsignedLong(ByteBuffer.wrap(start).getInt(START - Integer.BYTES));
        if (Math.max(width, height) > Limits.BITMAP_SIDE || width * height > Limits.BITMAP_PIXELS) {
            throw new FileFailure(file + " is " + width + " x " + height + " pixels, and the limit is "
                    + Limits.BITMAP_PIXELS + " pixels, or " + Limits.BITMAP_SIDE + " on a side");
        } else if (width == 0 || height == 0) {
            throw damaged(file);
        }
        return new Bitmap(file, (int) width, (int) height);
    }

    private static FileFailure damaged(Path file) {
        return new FileFailure("cannot read " + file + ": the image is damaged or incomplete");
    }

    void read(Lines lines) throws FileFailure {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
            reader.setInput(in, false, true);
            int bytesPerPixel = Math.max(
                    Integer.BYTES, reader.getRawImageType(0).getColorModel().getPixelSize() / Byte.SIZE);
            int stripHeight = STRIP_BYTES / bytesPerPixel / width;
            for (int top = 0; top < height; top += stripHeight) {
                ImageReadParam strip = reader.getDefaultReadParam();
                strip.setSourceRegion(new Rectangle(0, top, width, Math.min(stripHeight, height - top)));
                hand(reader.read(0, strip), top, lines);
            }
        } catch (IOException | RuntimeException damage) {
            if (damage.getCause() instanceof OutOfMemoryError) {
                throw new FileFailure("cannot read " + file + ": the image does not fit into memory");
            }
            throw damaged(file);
        } finally {
            reader.dispose();
        }
    }

    /** It takes the samples as they are stored, since getRGB would change the grays of a gray image. */
    private void hand(BufferedImage strip, int top, Lines lines) {
        ColorModel model = strip.getColorModel();
        int bands = strip.getRaster().getNumBands();
        int shift = model.getComponentSize(0) - Byte.SIZE;
        int next = model.getNumColorComponents() == 1 ? 0 : 1;
        int[] samples = new int[width * bands];
        int[] pixels = new int[width];
        for (int y = 0; y < strip.getHeight(); y++) {
            strip.getRaster().getPixels(0, y, width, 1, samples);
            for (int x = 0, at = 0; x < width; x++, at += bands) {
                if (model instanceof IndexColorModel palette) {
                    pixels[x] = palette.getRGB(samples[at]);
                } else {
                    int alpha = model.hasAlpha() ? samples[at + bands - 1] >> shift : OPAQUE;
                    pixels[x] = alpha << 24
                            | samples[at] >> shift << 16
                            | samples[at + next] >> shift << 8
                            | samples[at + 2 * next] >> shift;
                }
            }
            lines.accept(top + y, pixels);
        }
    }
}

package org.cws.dsl.games.flashpoint.audit;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.IntFunction;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import org.cws.dsl.games.flashpoint.MapLimits;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.GameFiles;

/** A PNG file within the limits, which is decoded in strips so that a large one fits into a small heap. */
public record Bitmap(Path file, int width, int height) {
    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    /** The signature, the length and name of the first chunk, and its width and height. */
    private static final int START = 24;

    /** The decoder starts afresh for each strip, so a strip is as large as the heap allows. */
    private static final long STRIP_BYTES = Runtime.getRuntime().maxMemory() / 4;

    private static final int OPAQUE = 0xFF;
    private static final int TRUE_COLOUR_BYTES = 3;

    /** Reads no more than the declared size. */
    public static Bitmap open(Path file) throws FileFailure {
        byte[] start = GameFiles.start(file, START);
        if (start.length < START || !Arrays.equals(start, 0, SIGNATURE.length, SIGNATURE, 0, SIGNATURE.length)) {
            throw new FileFailure(
                    file + " is not a PNG image; export the map as PNG, since other formats change its colours");
        }
        long width = Integer.toUnsignedLong(ByteBuffer.wrap(start).getInt(START - 2 * Integer.BYTES));
        long height = Integer.toUnsignedLong(ByteBuffer.wrap(start).getInt(START - Integer.BYTES));
        if (Math.max(width, height) > MapLimits.BITMAP_SIDE || width * height > MapLimits.BITMAP_PIXELS) {
            throw new FileFailure(file + " is " + width + " x " + height + " pixels, and the limit is "
                    + MapLimits.BITMAP_PIXELS + " pixels, or " + MapLimits.BITMAP_SIDE + " on a side");
        } else if (width == 0 || height == 0) {
            throw damaged(file);
        }
        return new Bitmap(file, (int) width, (int) height);
    }

    private static FileFailure damaged(Path file) {
        return new FileFailure("cannot read " + file + ": the image is damaged or incomplete");
    }

    /** A decoding that is under way. */
    @FunctionalInterface
    public interface Decoding {
        Pixels await() throws FileFailure;
    }

    /** Decodes it in another thread, while this one reads the terrain set. */
    public Decoding startDecoding() {
        FutureTask<Pixels> task = new FutureTask<>(this::decode);
        Thread thread = new Thread(task, "Decoding " + file.getFileName());
        thread.setDaemon(true);
        thread.start();
        return () -> {
            try {
                return Uninterruptibles.getUninterruptibly(task);
            } catch (ExecutionException failed) {
                Throwables.throwIfInstanceOf(failed.getCause(), FileFailure.class);
                throw new IllegalStateException(failed.getCause());
            }
        };
    }

    byte[] bytes() throws FileFailure {
        return GameFiles.read(file).orElseThrow(() -> damaged(file));
    }

    public Pixels decode() throws FileFailure {
        Pixels pixels = new Pixels(this);
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
            reader.setInput(in, false, true);
            if (reader.getWidth(0) != width || reader.getHeight(0) != height) {
                throw new IOException("it was exported again meanwhile");
            }
            int bytesPerPixel = Math.max(
                    Integer.BYTES, reader.getRawImageType(0).getColorModel().getPixelSize() / Byte.SIZE);
            int stripHeight = (int) Math.min(height, STRIP_BYTES / bytesPerPixel / width);
            for (int top = 0; top < height; top += stripHeight) {
                ImageReadParam strip = reader.getDefaultReadParam();
                strip.setSourceRegion(new Rectangle(0, top, width, Math.min(stripHeight, height - top)));
                int first = top;
                DecodedBands.read(reader, strip, (image, from, to) -> {
                    IntFunction<int[]> lines = linesOf(image);
                    pixels.add(first + from, first + to, y -> lines.apply(y - first));
                });
            }
            return pixels;
        } catch (IOException | RuntimeException | OutOfMemoryError damage) {
            if (Throwables.getRootCause(damage) instanceof OutOfMemoryError) {
                throw new FileFailure("cannot read " + file + ": the image does not fit into memory");
            }
            throw damaged(file);
        } finally {
            reader.dispose();
        }
    }

    /**
     * Gives each line as 0xRRGGBBAA, in one array. It takes the samples as they are stored, since getRGB would change
     * the grays of a gray image.
     */
    private IntFunction<int[]> linesOf(BufferedImage strip) {
        if (strip.getType() == BufferedImage.TYPE_3BYTE_BGR || strip.getType() == BufferedImage.TYPE_4BYTE_ABGR) {
            return trueColourLinesOf(strip);
        }
        ColorModel model = strip.getColorModel();
        int bands = strip.getRaster().getNumBands();
        int shift = model.getComponentSize(0) - Byte.SIZE;
        int next = model.getNumColorComponents() == 1 ? 0 : 1;
        boolean hasAlpha = model.hasAlpha();
        int[] samples = new int[width * bands];
        int[] pixels = new int[width];
        return y -> {
            strip.getRaster().getPixels(0, y, width, 1, samples);
            if (model instanceof IndexColorModel palette) {
                Arrays.setAll(pixels, x -> Integer.rotateLeft(palette.getRGB(samples[x]), Byte.SIZE));
                return pixels;
            }
            for (int x = 0, at = 0; x < pixels.length; x++, at += bands) {
                int alpha = hasAlpha ? samples[at + bands - 1] >> shift : OPAQUE;
                pixels[x] = samples[at] >> shift << 24
                        | samples[at + next] >> shift << 16
                        | samples[at + 2 * next] >> shift << 8
                        | alpha;
            }
            return pixels;
        };
    }

    /** The same for what QGIS exports, straight from its bytes. Asking the raster for them takes longer than decoding. */
    private IntFunction<int[]> trueColourLinesOf(BufferedImage strip) {
        byte[] bytes = ((DataBufferByte) strip.getRaster().getDataBuffer()).getData();
        int[] pixels = new int[width];
        if (strip.getColorModel().hasAlpha()) {
            IntBuffer all =
                    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
            return y -> {
                all.get(y * width, pixels);
                return pixels;
            };
        }
        return y -> {
            for (int x = 0, at = y * width * TRUE_COLOUR_BYTES; x < width; x++, at += TRUE_COLOUR_BYTES) {
                pixels[x] = bytes[at + 2] << 24 | (bytes[at + 1] & 0xFF) << 16 | (bytes[at] & 0xFF) << 8 | OPAQUE;
            }
            return pixels;
        };
    }
}

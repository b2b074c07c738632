package org.cws.dsl.draw;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.cws.dsl.io.FileFailure;

/** A picture of the author's, paled, to lie under a map. */
public final class Tracing {
    /** A larger picture is thinned as it is read, so that any scan fits the memory. */
    private static final int LONGEST_SIDE = 3000;

    private static final int WHITE = 0xFFFFFF;
    private static final float STRENGTH = 0.4f;

    private final BufferedImage image;

    private Tracing(BufferedImage original) {
        image = new BufferedImage(original.getWidth(), original.getHeight(), BufferedImage.TYPE_INT_RGB);
        int[] line = new int[image.getWidth()];
        for (int y = 0; y < image.getHeight(); y++) {
            original.getRGB(0, y, line.length, 1, line, 0, line.length);
            Arrays.setAll(line, x -> paled(line[x]));
            image.getRaster().setDataElements(0, y, line.length, 1, line);
        }
    }

    public static Tracing read(Path file) throws FileFailure {
        try (InputStream bytes = Files.newInputStream(file);
                ImageInputStream in = new MemoryCacheImageInputStream(bytes)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new FileFailure(
                        file.getFileName() + " is no PNG, JPEG, GIF or BMP picture. Save it as one of these.");
            }
            return new Tracing(thinned(readers.next(), in));
        } catch (IOException cause) {
            throw new FileFailure("read", file, cause);
        }
    }

    private static BufferedImage thinned(ImageReader reader, ImageInputStream in) throws IOException {
        try {
            reader.setInput(in);
            int step = 1 + (Math.max(reader.getWidth(0), reader.getHeight(0)) - 1) / LONGEST_SIDE;
            ImageReadParam thinning = reader.getDefaultReadParam();
            thinning.setSourceSubsampling(step, step, 0, 0);
            return reader.read(0, thinning);
        } catch (IIOException | RuntimeException damage) {
            // The JDK's readers meet some damage with unchecked exceptions.
            throw new IOException("the picture is damaged", damage);
        } finally {
            reader.dispose();
        }
    }

    private static int paled(int argb) {
        float strength = STRENGTH * (argb >>> 24) / 0xFF;
        int paled = 0;
        for (int shift = 0; shift < 24; shift += Byte.SIZE) {
            paled |= 0xFF - Math.round((~argb >> shift & 0xFF) * strength) << shift;
        }
        return paled;
    }

    /** As large as it fits into the middle of a frame, in its own proportions. */
    public Scene in(Box frame) {
        return new Fitted(image, frame);
    }

    private record Fitted(BufferedImage image, Box frame) implements Scene {
        @Override
        public Box extent(Picture picture) {
            return frame;
        }

        @Override
        public int[] pixels(Box part, int width, int height) {
            double density = Math.max(image.getWidth() / frame.width(), image.getHeight() / frame.height());
            int[] columns = samples(part.x() - frame.centre().x(), part.width(), width, density, image.getWidth());
            int[] rows = samples(part.y() - frame.centre().y(), part.height(), height, density, image.getHeight());
            int[] source = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
            int[] pixels = new int[width * height];
            for (int y = 0; y < height; y++) {
                for (int x = 0; x < width; x++) {
                    int across = 2 * x;
                    int down = 2 * y;
                    pixels[y * width + x] = mean(
                            mean(
                                    pixel(source, columns[across], rows[down]),
                                    pixel(source, columns[across + 1], rows[down])),
                            mean(
                                    pixel(source, columns[across], rows[down + 1]),
                                    pixel(source, columns[across + 1], rows[down + 1])));
                }
            }
            return pixels;
        }

        /** Two of the image's columns or rows for each pixel, so that thin lines survive; -1 beside the image. */
        private static int[] samples(double fromMiddle, double length, int count, double density, int size) {
            return IntStream.range(0, 2 * count)
                    .map(i -> (int) Math.floor(size / 2.0 + (fromMiddle + (i + 0.5) * length / (2 * count)) * density))
                    .map(index -> index < size ? Math.max(-1, index) : -1)
                    .toArray();
        }

        private int pixel(int[] source, int column, int row) {
            return column < 0 || row < 0 ? WHITE : source[row * image.getWidth() + column];
        }

        private static int mean(int one, int other) {
            return (one & other) + (((one ^ other) & 0xFEFEFE) >> 1);
        }

        @Override
        public List<Shape> shapes(Box part, double scale) {
            return List.of();
        }

        @Override
        public Optional<Mark> markAt(Point point) {
            return Optional.empty();
        }
    }
}

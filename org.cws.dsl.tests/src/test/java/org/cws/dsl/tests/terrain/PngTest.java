package org.cws.dsl.tests.terrain;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;
import org.cws.dsl.games.flashpoint.audit.Bitmap;
import org.cws.dsl.games.flashpoint.png.PngLines;
import org.cws.dsl.io.FileFailure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every kind of PNG file gives the pixels that Java's own reader finds in it. */
class PngTest {
    private static final int PALETTE = 3;
    private static final int[] SAMPLES_BY_KIND = {1, 0, 3, 1, 2, 0, 4};
    private static final int[][] PLAIN = {{0, 0, 1, 1}};
    private static final int[][] PASSES = {
        {0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}
    };

    private final Random random = new Random(1);

    @TempDir
    private Path folder;

    private record Shape(int kind, int depth, int width, int height, boolean interlaced) {}

    private static void chunk(String name, byte[] data, DataOutputStream out) throws IOException {
        CRC32 sum = new CRC32();
        sum.update(name.getBytes(StandardCharsets.US_ASCII));
        sum.update(data);
        out.writeInt(data.length);
        out.writeBytes(name);
        out.write(data);
        out.writeInt((int) sum.getValue());
    }

    private byte[] noise(int length) {
        byte[] bytes = new byte[length];
        random.nextBytes(bytes);
        return bytes;
    }

    /** Each line has any of the five filters. Many differences are small or none, so that neighbours tie. */
    private byte[] anyLines(Shape shape) {
        ByteArrayOutputStream lines = new ByteArrayOutputStream();
        for (int[] pass : shape.interlaced ? PASSES : PLAIN) {
            int width = (shape.width - pass[0] + pass[2] - 1) / pass[2];
            for (int y = pass[1]; y < shape.height && width > 0; y += pass[3]) {
                lines.write(random.nextInt(5));
                for (int bit = 0; bit < width * SAMPLES_BY_KIND[shape.kind] * shape.depth; bit += Byte.SIZE) {
                    lines.write(random.nextInt(4) > 0 ? 0 : random.nextInt(random.nextBoolean() ? 3 : 256));
                }
            }
        }
        return lines.toByteArray();
    }

    /** Its pixels are spread over chunks of any length, empty ones too. */
    private Path write(Shape shape, byte[] transparency, byte[] lines) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DeflaterOutputStream out = new DeflaterOutputStream(packed)) {
            out.write(lines);
        }
        Path file = folder.resolve("map.png");
        try (DataOutputStream out = new DataOutputStream(Files.newOutputStream(file))) {
            out.write(HexFormat.of().parseHex("89504e470d0a1a0a"));
            ByteBuffer header = ByteBuffer.allocate(13).putInt(shape.width).putInt(shape.height);
            header.put(new byte[] {(byte) shape.depth, (byte) shape.kind, 0, 0, (byte) (shape.interlaced ? 1 : 0)});
            chunk("IHDR", header.array(), out);
            chunk("noTe", noise(40), out);
            if (shape.kind == PALETTE) {
                chunk("PLTE", noise(3 << shape.depth), out);
            }
            if (transparency.length > 0) {
                chunk("tRNS", transparency, out);
            }
            for (int from = 0, to; from < packed.size(); from = to) {
                to = Math.min(packed.size(), from + random.nextInt(20) * random.nextInt(20));
                chunk("IDAT", Arrays.copyOfRange(packed.toByteArray(), from, to), out);
            }
            chunk("IEND", new byte[0], out);
        }
        return file;
    }

    private static int[] read(Path file) throws Exception {
        Bitmap bitmap = Bitmap.open(file);
        int[] pixels = new int[bitmap.width() * bitmap.height()];
        try (PngLines lines = new PngLines(file, bitmap.header())) {
            for (int y = 0; y < bitmap.height(); y++) {
                System.arraycopy(lines.next(), 0, pixels, y * bitmap.width(), bitmap.width());
            }
        }
        return pixels;
    }

    /** From the samples, since getRGB changes the grays of a gray image. */
    private static int javasPixel(BufferedImage image, int x, int y) {
        if (image.getColorModel() instanceof IndexColorModel) {
            return Integer.rotateLeft(image.getRGB(x, y), Byte.SIZE);
        }
        int[] samples = IntStream.of(image.getRaster().getPixel(x, y, (int[]) null))
                .map(sample -> sample >> image.getColorModel().getComponentSize(0) - Byte.SIZE)
                .toArray();
        int next = samples.length > 2 ? 1 : 0;
        int alpha = samples.length % 2 == 0 ? samples[samples.length - 1] : 0xFF;
        return samples[0] << 24 | samples[next] << 16 | samples[2 * next] << 8 | alpha;
    }

    @ParameterizedTest
    @CsvSource({
        "0,1", "0,2", "0,4", "0,8", "0,16", "2,8", "2,16", "3,1", "3,2", "3,4", "3,8", "4,8", "4,16", "6,8", "6,16"
    })
    void readsWhatJavaReads(int kind, int depth) throws Exception {
        for (int[] size : new int[][] {{1, 1}, {2, 9}, {9, 1}, {4, 4}, {5, 3}, {67, 43}}) {
            for (boolean interlaced : new boolean[] {false, true}) {
                Shape shape = new Shape(kind, depth, size[0], size[1], interlaced);
                Path file = write(shape, noise(kind == PALETTE ? 2 : 0), anyLines(shape));
                BufferedImage image = ImageIO.read(file.toFile());
                assertArrayEquals(
                        IntStream.range(0, size[0] * size[1])
                                .map(i -> javasPixel(image, i % size[0], i / size[0]))
                                .toArray(),
                        read(file),
                        shape.toString());
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "0,  4, 0003,         0034,                       33333300 444444ff",
        "0,  8, 0033,         003344,                     33333300 444444ff",
        "0, 16, 3301,         0033014402,                 33333300 444444ff",
        "2,  8, 000100020003, 00010203010204,             01020300 010204ff",
        "2, 16, 011102220333, 00011102220333011102220433, 01020300 010204ff"
    })
    void theColourThatAFileNamesIsTransparent(int kind, int depth, String key, String line, String pixels)
            throws Exception {
        HexFormat hex = HexFormat.of();
        assertArrayEquals(
                Arrays.stream(pixels.split(" "))
                        .mapToInt(HexFormat::fromHexDigits)
                        .toArray(),
                read(write(new Shape(kind, depth, 2, 1, false), hex.parseHex(key), hex.parseHex(line))));
    }

    @Test
    void aFileThatEndsBeforeItsPixelsIsRefused() throws Exception {
        Shape shape = new Shape(PALETTE, 4, 20, 20, true);
        Path file = write(shape, noise(3), anyLines(shape));
        byte[] whole = Files.readAllBytes(file);
        for (int length = Long.BYTES; length < whole.length - 50; length++) {
            Files.write(file, Arrays.copyOf(whole, length));
            FileFailure refusal =
                    assertThrows(FileFailure.class, () -> Bitmap.open(file).decode());
            assertTrue(refusal.getMessage().contains("damaged"), refusal.getMessage());
        }
    }

    @Test
    void aChangedByteGivesPixelsOrAMessage() throws Exception {
        Shape shape = new Shape(PALETTE, 4, 20, 20, false);
        Path file = write(shape, noise(3), anyLines(shape));
        byte[] whole = Files.readAllBytes(file);
        int refused = 0;
        for (int at = 0; at < whole.length; at++) {
            byte[] changed = whole.clone();
            changed[at] ^= (byte) (1 + random.nextInt(255));
            Files.write(file, changed);
            try {
                assertEquals(file, Bitmap.open(file).decode().bitmap().file());
            } catch (FileFailure refusal) {
                assertTrue(refusal.getMessage().contains("map.png"), refusal.getMessage());
                refused++;
            }
        }
        assertTrue(refused > 50, refused + " were refused");
    }

    @Test
    void aFileThatWasExportedAgainMeanwhileIsRefused() throws Exception {
        Shape small = new Shape(6, 8, 3, 3, false);
        Bitmap opened = Bitmap.open(write(small, new byte[0], anyLines(small)));
        Shape large = new Shape(6, 8, 9, 9, false);
        write(large, new byte[0], anyLines(large));
        assertThrows(FileFailure.class, opened::decode);
    }
}

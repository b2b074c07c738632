package org.cws.dsl.games.flashpoint.png;

import java.io.IOException;
import java.util.Arrays;

/** Turns the samples of any kind of PNG file into 0xRRGGBBAA, as they are stored: no gamma or profile is applied. */
final class PngColours {
    private static final int OPAQUE = 0xFF;
    private static final int GRAY = 0x01010100;
    private static final int NO_KEY = -1;

    private final PngHeader header;
    private final int bits;

    /** For a pixel of one sample. */
    private final int[] palette;

    /** The samples of the one colour that is transparent. */
    private int key = NO_KEY;

    PngColours(PngHeader header, PngChunks chunks) throws IOException {
        this.header = header;
        bits = Math.min(header.depth(), Byte.SIZE);
        palette = new int[1 << bits];
        byte[] transparency = chunks.transparency();
        if (transparency.length == header.samples() * Short.BYTES) {
            key = packed(transparency, header.depth() == Short.SIZE ? 0 : 1, header.samples(), Short.BYTES);
        }
        if (header.kind() != PngHeader.PALETTE) {
            Arrays.setAll(palette, gray -> gray * 0xFF / (palette.length - 1) * GRAY | alpha(gray));
        } else if (chunks.palette().length == 0) {
            throw new IOException("no palette");
        } else {
            byte[] colours = Arrays.copyOf(chunks.palette(), 3 * palette.length);
            Arrays.setAll(
                    palette,
                    i -> packed(colours, 3 * i, 3, 1) << Byte.SIZE
                            | (i < transparency.length ? transparency[i] & 0xFF : OPAQUE));
        }
    }

    /** Some bytes, which lie a step apart, as one number. */
    static int packed(byte[] bytes, int from, int count, int step) {
        int packed = 0;
        for (int i = 0; i < count; i++) {
            packed = packed << Byte.SIZE | bytes[from + i * step] & 0xFF;
        }
        return packed;
    }

    private int alpha(int samples) {
        return samples == key ? 0 : OPAQUE;
    }

    /** Each number holds the samples of a pixel, or a byte of pixels if they are smaller. */
    void convert(int[] samples, int[] pixels) {
        switch (header.kind()) {
            case PngHeader.RGB_ALPHA -> System.arraycopy(samples, 0, pixels, 0, pixels.length);
            case PngHeader.RGB -> {
                for (int x = 0; x < pixels.length; x++) {
                    pixels[x] = samples[x] << Byte.SIZE | alpha(samples[x]);
                }
            }
            case PngHeader.GRAY_ALPHA -> {
                for (int x = 0; x < pixels.length; x++) {
                    pixels[x] = (samples[x] >> Byte.SIZE) * GRAY | samples[x] & 0xFF;
                }
            }
            default -> {
                for (int x = 0, bit = 0; x < pixels.length; x++, bit += bits) {
                    pixels[x] = palette[samples[bit >> 3] >> Byte.SIZE - bits - (bit & 7) & palette.length - 1];
                }
            }
        }
    }
}

package org.cws.dsl.games.flashpoint.png;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;

/** Reads the lines of an image, or of one of the seven smaller images that an interlaced file is made of. */
final class PngPass {
    private final PngHeader header;
    private final PngColours colours;
    private final DataInputStream inflated;
    private final byte[] bytes;
    private final IntBuffer asInts;
    private final int[] stored;
    private final int[] samples;
    private final int[] pixels;

    PngPass(PngHeader header, PngColours colours, DataInputStream inflated, int width) {
        this.header = header;
        this.colours = colours;
        this.inflated = inflated;
        bytes = new byte[header.bytes(width)];
        asInts = ByteBuffer.wrap(bytes).asIntBuffer();
        stored = new int[bytes.length / header.bytes(1)];
        samples = new int[stored.length];
        pixels = new int[width];
    }

    /** As 0xRRGGBBAA, always in the same array. */
    int[] nextLine() throws IOException {
        int filter = inflated.readUnsignedByte();
        inflated.readFully(bytes);
        if (header.kind() == PngHeader.RGB_ALPHA && header.depth() == Byte.SIZE) {
            asInts.get(0, stored);
        } else {
            gather();
        }
        PngFilter.undo(filter, stored, samples);
        colours.convert(samples, pixels);
        return pixels;
    }

    /** Of a sample of two bytes only the first counts, and no filter makes it depend on the second. */
    private void gather() {
        int size = header.bytes(1);
        int count = header.samples();
        int step = size / count;
        for (int x = 0; x < stored.length; x++) {
            stored[x] = PngColours.packed(bytes, x * size, count, step);
        }
    }
}

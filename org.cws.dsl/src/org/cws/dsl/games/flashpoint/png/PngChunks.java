package org.cws.dsl.games.flashpoint.png;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;

/** The chunks of a PNG file after its header: the palette, the transparency, and as a stream the packed pixels. */
final class PngChunks extends InputStream {
    // Their names, as they are stored: IHDR, PLTE, tRNS and IDAT.
    static final int HEADER = 0x49484452;
    private static final int PALETTE = 0x504C5445;
    private static final int TRANSPARENCY = 0x74524E53;
    private static final int PIXELS = 0x49444154;

    private static final int LONGEST_TABLE = 3 * 256;

    private final DataInputStream in;
    private byte[] palette = {};
    private byte[] transparency = {};
    private int name;

    /** The bytes of the chunk that have not been read. */
    private int left;

    /** Reads on from the header, up to the pixels. */
    PngChunks(DataInputStream in) throws IOException {
        this.in = in;
        for (nextChunk(); name != PIXELS; nextChunk()) {
            if (name == PALETTE) {
                palette = table();
            } else if (name == TRANSPARENCY) {
                transparency = table();
            }
        }
    }

    private void nextChunk() throws IOException {
        in.skipNBytes(Integer.toUnsignedLong(left) + Integer.BYTES);
        left = in.readInt();
        name = in.readInt();
        if (left < 0) {
            throw new IOException("a chunk is too long");
        }
    }

    private byte[] table() throws IOException {
        byte[] table = in.readNBytes(Math.min(left, LONGEST_TABLE));
        left -= table.length;
        return table;
    }

    byte[] palette() {
        return palette;
    }

    byte[] transparency() {
        return transparency;
    }

    @Override
    public int read(byte[] bytes, int from, int most) throws IOException {
        while (left == 0 && name == PIXELS) {
            nextChunk();
        }
        int count = name == PIXELS ? in.read(bytes, from, Math.min(most, left)) : -1;
        left -= Math.max(0, count);
        return count;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }
}

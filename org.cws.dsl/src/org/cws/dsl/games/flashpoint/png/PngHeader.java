package org.cws.dsl.games.flashpoint.png;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;

/**
 * How a PNG file begins.
 *
 * @param depth the bits of a sample
 * @param kind flags for a palette, for colour and for an alpha channel
 */
public record PngHeader(long width, long height, int depth, int kind, boolean interlaced) {
    /** With the signature before it, and without its checksum. */
    public static final int BYTES = 29;

    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};

    static final int GRAY = 0;
    static final int RGB = 2;
    static final int PALETTE = 3;
    static final int GRAY_ALPHA = 4;
    static final int RGB_ALPHA = 6;

    /** Whether these are the bytes with which every PNG file begins. */
    public static boolean isSigned(byte[] start) {
        return Arrays.equals(Arrays.copyOf(start, SIGNATURE.length), SIGNATURE);
    }

    /** From the first bytes of a file; nothing if they are damaged. */
    public static Optional<PngHeader> of(byte[] start) {
        ByteBuffer in = ByteBuffer.wrap(start);
        if (start.length < BYTES
                || in.position(SIGNATURE.length + Integer.BYTES).getInt() != PngChunks.HEADER) {
            return Optional.empty();
        }
        long width = Integer.toUnsignedLong(in.getInt());
        long height = Integer.toUnsignedLong(in.getInt());
        int depth = in.get();
        int kind = in.get();
        int methods = in.getShort();
        int interlacing = Byte.toUnsignedInt(in.get());
        PngHeader header = new PngHeader(width, height, depth, kind, interlacing == 1);
        boolean valid = width > 0 && height > 0 && methods == 0 && interlacing <= 1 && header.hasDepthOfItsKind();
        return valid ? Optional.of(header) : Optional.empty();
    }

    private boolean hasDepthOfItsKind() {
        return switch (kind) {
            case GRAY -> Integer.bitCount(depth) == 1 && depth <= Short.SIZE;
            case PALETTE -> Integer.bitCount(depth) == 1 && depth <= Byte.SIZE;
            case RGB, GRAY_ALPHA, RGB_ALPHA -> depth == Byte.SIZE || depth == Short.SIZE;
            default -> false;
        };
    }

    /** The samples of a pixel. */
    int samples() {
        return switch (kind) {
            case GRAY_ALPHA -> 2;
            case RGB -> 3;
            case RGB_ALPHA -> 4;
            default -> 1;
        };
    }

    /** The bytes that so many pixels are stored in. */
    int bytes(int pixels) {
        return (pixels * samples() * depth + Byte.SIZE - 1) / Byte.SIZE;
    }
}

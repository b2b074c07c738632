package org.cws.dsl.games.flashpoint.audit;

import java.util.Arrays;

/** Numbers the colours of some lines of a bitmap as they come, and counts their pixels. */
final class ColourTable {
    private static final int CAPACITY = 1 << Character.SIZE;
    private static final int SLOT_BITS = Character.SIZE + 1;
    private static final int SPREAD = 0x9E3779B1;

    private int[] colours = new int[CAPACITY];
    private int[] counts = new int[CAPACITY];

    /** A hash table of numbers plus one. A map of boxed colours would take longer than the decoding. */
    private int[] slots = new int[1 << SLOT_BITS];

    private int size;
    private long translucent;

    boolean hasRoomFor(int pixels) {
        return size + pixels <= CAPACITY;
    }

    /** The numbers of a line of 0xRRGGBBAA. */
    char[] add(int[] pixels) {
        char[] line = new char[pixels.length];
        for (int x = 0; x < pixels.length; ) {
            int pixel = pixels[x];
            char number = (char) numberOf(pixel >>> Byte.SIZE);
            int start = x;
            do {
                line[x++] = number;
            } while (x < pixels.length && pixels[x] == pixel);
            counts[number] += x - start;
            translucent += (pixel & 0xFF) == 0xFF ? 0 : x - start;
        }
        return line;
    }

    private int numberOf(int colour) {
        int slot = colour * SPREAD >>> Integer.SIZE - SLOT_BITS;
        while (slots[slot] != 0 && colours[slots[slot] - 1] != colour) {
            slot = slot + 1 & slots.length - 1;
        }
        if (slots[slot] == 0) {
            colours[size] = colour;
            slots[slot] = ++size;
        }
        return slots[slot] - 1;
    }

    /** Frees what only adding needs. */
    void close() {
        slots = null;
        colours = Arrays.copyOf(colours, size);
        counts = Arrays.copyOf(counts, size);
    }

    int size() {
        return size;
    }

    /** As 0xRRGGBB. */
    int colour(int number) {
        return colours[number];
    }

    int pixels(int number) {
        return counts[number];
    }

    long translucent() {
        return translucent;
    }
}

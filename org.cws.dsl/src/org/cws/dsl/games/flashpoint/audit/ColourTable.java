package org.cws.dsl.games.flashpoint.audit;

import java.util.Arrays;

/** Numbers the colours of some lines of a bitmap as they come, and counts their pixels. */
final class ColourTable {
    private static final int CAPACITY = 1 << Character.SIZE;
    private static final int FIRST_SIZE = 1 << 10;
    private static final int SPREAD = 0x9E3779B1;

    private int[] colours = new int[FIRST_SIZE];
    private int[] counts = new int[FIRST_SIZE];

    /** A hash table of numbers plus one. A map of boxed colours would take longer than the decoding. */
    private int[] slots = new int[2 * FIRST_SIZE];

    private int size;
    private long translucent;

    boolean hasRoomFor(int pixels) {
        return size + pixels <= CAPACITY;
    }

    /** The numbers of a line of 0xAARRGGBB. */
    char[] add(int[] pixels) {
        char[] line = new char[pixels.length];
        for (int x = 0; x < pixels.length; ) {
            int pixel = pixels[x];
            char number = (char) numberOf(pixel & 0xFFFFFF);
            int start = x;
            do {
                line[x++] = number;
            } while (x < pixels.length && pixels[x] == pixel);
            counts[number] += x - start;
            translucent += pixel >>> 24 == 0xFF ? 0 : x - start;
        }
        return line;
    }

    private int numberOf(int colour) {
        int slot = slotOf(colour);
        if (slots[slot] == 0) {
            if (size == colours.length) {
                grow();
                slot = slotOf(colour);
            }
            colours[size] = colour;
            slots[slot] = ++size;
        }
        return slots[slot] - 1;
    }

    private int slotOf(int colour) {
        int mask = slots.length - 1;
        int slot = colour * SPREAD >>> 15 & mask;
        while (slots[slot] != 0 && colours[slots[slot] - 1] != colour) {
            slot = slot + 1 & mask;
        }
        return slot;
    }

    private void grow() {
        colours = Arrays.copyOf(colours, 2 * size);
        counts = Arrays.copyOf(counts, 2 * size);
        slots = new int[4 * size];
        for (int number = 0; number < size; number++) {
            slots[slotOf(colours[number])] = number + 1;
        }
    }

    /** Frees what only adding needs. */
    void close() {
        slots = null;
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

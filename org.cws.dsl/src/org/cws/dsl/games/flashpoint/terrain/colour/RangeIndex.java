package org.cws.dsl.games.flashpoint.terrain.colour;

import java.util.List;
import org.cws.dsl.games.flashpoint.model.Row;

/** Finds the ranges that overlap another. For each value of each channel it knows which ranges reach it, as bits. */
public final class RangeIndex {
    private static final int VALUES = Rgb.BRIGHTEST + 1;

    private final long[][][] beginBy;
    private final long[][][] endFrom;
    private final int words;

    public RangeIndex(List<Row> rows) {
        List<ColourRange> ranges =
                rows.stream().map(row -> ColourRange.of(row.getColor())).toList();
        words = (rows.size() + Long.SIZE - 1) / Long.SIZE;
        beginBy = new long[Rgb.CHANNELS][VALUES][words];
        endFrom = new long[Rgb.CHANNELS][VALUES][words];
        for (int c = 0; c < Rgb.CHANNELS; c++) {
            for (int index = 0; index < rows.size(); index++) {
                ColourRange range = ranges.get(index);
                beginBy[c][range.low().channel(c)][index / Long.SIZE] |= 1L << index;
                endFrom[c][range.high().channel(c)][index / Long.SIZE] |= 1L << index;
            }
            for (int value = 1; value < VALUES; value++) {
                for (int word = 0; word < words; word++) {
                    beginBy[c][value][word] |= beginBy[c][value - 1][word];
                    endFrom[c][Rgb.BRIGHTEST - value][word] |= endFrom[c][VALUES - value][word];
                }
            }
        }
    }

    /** The first row, from an index on, that shares a colour with a range; or -1. */
    public int nextOverlapping(ColourRange range, int from) {
        long[] redBegins = beginBy[0][range.high().red()];
        long[] redEnds = endFrom[0][range.low().red()];
        long[] greenBegins = beginBy[1][range.high().green()];
        long[] greenEnds = endFrom[1][range.low().green()];
        long[] blueBegins = beginBy[2][range.high().blue()];
        long[] blueEnds = endFrom[2][range.low().blue()];
        long wanted = -1L << from;
        for (int word = from / Long.SIZE; word < words; word++) {
            long found = wanted
                    & redBegins[word]
                    & redEnds[word]
                    & greenBegins[word]
                    & greenEnds[word]
                    & blueBegins[word]
                    & blueEnds[word];
            if (found != 0) {
                return word * Long.SIZE + Long.numberOfTrailingZeros(found);
            }
            wanted = -1L;
        }
        return -1;
    }
}

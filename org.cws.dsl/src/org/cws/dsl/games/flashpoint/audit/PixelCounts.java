package org.cws.dsl.games.flashpoint.audit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.RowType;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.games.flashpoint.terrain.colour.ColourRange;
import org.cws.dsl.games.flashpoint.terrain.colour.RangeIndex;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;

/** How many pixels a bitmap has of each row, and of the colours that have none. */
public final class PixelCounts {
    private static final int STRAYS_LISTED = 10;
    private static final Comparator<Count<Rgb>> RAREST_FIRST = Comparator.<Count<Rgb>>comparingLong(Count::pixels)
            .thenComparingInt(count -> -count.of().packed());

    /** The pixels of a row or a colour. A catch-all has those that no other row of its type matches. */
    public record Count<T>(T of, long pixels) {}

    /**
     * The row that comes nearest to a colour.
     *
     * @param distance by how much the colour misses it, on the channel that is furthest off
     */
    public record Nearest(Row row, int distance) {}

    private final TerrainSet terrain;
    private final long pixels;
    private final List<Row> specific;
    private final RangeIndex index;
    private final long[] byRow;
    private final long[] byType = new long[RowType.values().length];
    private final PriorityQueue<Count<Rgb>> commonest = new PriorityQueue<>(RAREST_FIRST);
    private final long translucent;
    private long strayPixels;
    private int colours;

    PixelCounts(TerrainSet terrain, List<Row> specific, Pixels bitmap) {
        this.terrain = terrain;
        this.specific = specific;
        pixels = (long) bitmap.width() * bitmap.height();
        index = new RangeIndex(specific);
        byRow = new long[specific.size()];
        Histogram histogram = new Histogram();
        bitmap.tables().forEach(histogram::add);
        translucent =
                bitmap.tables().stream().mapToLong(ColourTable::translucent).sum();
        for (int line = 0; line < Histogram.LINES; line++) {
            int first = line * Histogram.BLUES;
            histogram.line(line).ifPresent(counts -> tally(first, counts));
        }
    }

    /** Shares out the colours that differ only in blue, from the first on. */
    private void tally(int first, int[] counts) {
        boolean[] taken = new boolean[Histogram.BLUES];
        ColourRange line = new ColourRange(Rgb.unpacked(first), Rgb.unpacked(first + Rgb.BRIGHTEST));
        for (int found = index.nextOverlapping(line, 0); found >= 0; found = index.nextOverlapping(line, found + 1)) {
            Row row = specific.get(found);
            for (int blue = Rows.range(row).low().blue();
                    blue <= Rows.range(row).high().blue();
                    blue++) {
                byRow[found] += counts[blue];
                byType[row.getType().ordinal()] += counts[blue];
                taken[blue] = true;
            }
        }
        for (int blue = 0; blue < Histogram.BLUES; blue++) {
            colours += counts[blue] > 0 ? 1 : 0;
            if (counts[blue] > 0 && !taken[blue]) {
                strayPixels += counts[blue];
                if (commonest.size() < STRAYS_LISTED
                        || counts[blue] > commonest.peek().pixels()) {
                    commonest.add(new Count<>(Rgb.unpacked(first + blue), counts[blue]));
                }
                if (commonest.size() > STRAYS_LISTED) {
                    commonest.remove();
                }
            }
        }
    }

    public long pixels() {
        return pixels;
    }

    public int colours() {
        return colours;
    }

    /** The pixels that are not fully opaque. They count by their colour like all others. */
    public long translucentPixels() {
        return translucent;
    }

    /** The pixels that only catch-alls take. */
    public long strayPixels() {
        return strayPixels;
    }

    /** In the workbook's order. */
    public List<Count<Row>> rows() {
        List<Count<Row>> rows = new ArrayList<>();
        int next = 0;
        for (Row row : Rows.of(terrain)) {
            rows.add(new Count<>(
                    row,
                    Rows.isSpecific(row)
                            ? byRow[next++]
                            : pixels() - byType[row.getType().ordinal()]));
        }
        return rows;
    }

    /** The rows of which there is no pixel; a catch-all with none is no finding. */
    public List<Row> unused() {
        return rows().stream()
                .filter(count -> count.pixels() == 0)
                .map(Count::of)
                .filter(Rows::isSpecific)
                .toList();
    }

    /** The commonest colours that only catch-alls take, commonest first. */
    public List<Count<Rgb>> strays() {
        return commonest.stream().sorted(RAREST_FIRST.reversed()).toList();
    }

    /** Nothing if the set has only catch-alls. */
    public Optional<Nearest> nearest(Rgb colour) {
        return specific.stream()
                .min(Comparator.<Row>comparingInt(row ->
                                misses(row, colour).map(miss -> miss * miss).sum())
                        .thenComparing(row -> row.isCompanion()))
                .map(row -> new Nearest(row, misses(row, colour).max().orElseThrow()));
    }

    private static IntStream misses(Row row, Rgb colour) {
        Rgb inside = Rows.range(row).nearestTo(colour);
        return IntStream.range(0, Rgb.CHANNELS).map(c -> Math.abs(inside.channel(c) - colour.channel(c)));
    }
}

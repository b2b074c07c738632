package org.cws.dsl.terrain.model;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds colours that no row of a terrain set takes, whatever its type. Catch-alls take none. */
public final class FreeColours {
    private final List<Row> rows;
    private final RangeIndex index;
    private long probes;

    public FreeColours(Terrain terrain) {
        rows = terrain.rows().stream().filter(Row::isSpecific).toList();
        index = new RangeIndex(rows);
    }

    /** The nearest colour that is free with a tolerance around it; the wanted one, if that is. */
    public Optional<Rgb> nearest(Rgb wanted, int tolerance) {
        return new Search(wanted, tolerance, row -> false).run();
    }

    /** The nearest colour to which a row could move, together with its companion. */
    public Optional<Rgb> nearest(Row moved) {
        RowColour colour = moved.colour().value();
        if (colour.reach() > RowColour.WIDEST_TOLERANCE) {
            return Optional.empty();
        }
        Predicate<Row> moving = row -> row == moved
                || row.type() != moved.type()
                        && row.colour().origin().equals(moved.colour().origin());
        return new Search(colour.paint(), colour.reach(), moving).run();
    }

    /** How many colours its searches have tried. In a crowded set, one search may try a million. */
    public long probes() {
        return probes;
    }

    /** Goes outwards in red and green, and along blue leaps over each range that is in the way. */
    private final class Search {
        private final Rgb wanted;
        private final int tolerance;
        private final Predicate<Row> moving;
        private Rgb best;
        private int leastSquare = Integer.MAX_VALUE;

        Search(Rgb wanted, int tolerance, Predicate<Row> moving) {
            this.wanted = wanted;
            this.tolerance = tolerance;
            this.moving = moving;
        }

        Optional<Rgb> run() {
            for (int ring = 0; ring <= Rgb.BRIGHTEST && ring * ring < leastSquare; ring++) {
                for (int red = -ring; red <= ring; red++) {
                    for (int green = -ring; green <= ring; green += Math.abs(red) == ring ? 1 : 2 * ring) {
                        alongBlue(red, green, 1);
                        alongBlue(red, green, -1);
                    }
                }
            }
            return Optional.ofNullable(best);
        }

        private void alongBlue(int redOffset, int greenOffset, int direction) {
            Rgb colour = new Rgb(wanted.red() + redOffset, wanted.green() + greenOffset, wanted.blue());
            while (ColourRange.ALL.contains(colour)) {
                int blueOffset = colour.blue() - wanted.blue();
                int square = redOffset * redOffset + greenOffset * greenOffset + blueOffset * blueOffset;
                if (square >= leastSquare) {
                    return;
                }
                int obstacle = obstacle(ColourRange.around(colour, tolerance));
                if (obstacle < 0) {
                    best = colour;
                    leastSquare = square;
                    return;
                }
                ColourRange taken = rows.get(obstacle).range();
                int edge = direction > 0 ? taken.high().blue() : taken.low().blue();
                colour = new Rgb(colour.red(), colour.green(), edge + direction * (tolerance + 1));
            }
        }

        private int obstacle(ColourRange range) {
            probes++;
            int found = index.nextOverlapping(range, 0);
            while (found >= 0 && moving.test(rows.get(found))) {
                found = index.nextOverlapping(range, found + 1);
            }
            return found;
        }
    }
}

package org.cws.dsl.games.flashpoint.terrain.rules;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.RowType;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.games.flashpoint.terrain.colour.ColourRange;
import org.cws.dsl.games.flashpoint.terrain.colour.PerceivedColour;
import org.cws.dsl.games.flashpoint.terrain.colour.RangeIndex;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;
import org.cws.dsl.games.flashpoint.terrain.colour.RowColour;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;

/** Finds colours that no row of a terrain set takes, whatever its type. Catch-alls take none. */
public final class FreeColours {
    /** How far from the wanted colour one that looks different is sought, which bounds the search in a crowded set. */
    private static final int FURTHEST_DISTINCT = 96;

    /** How often all its searches together may compare the looks of two colours. */
    private static final int MOST_COMPARISONS = 30_000_000;

    private final List<Row> rows;
    private final RangeIndex index;
    private long probes;
    private long comparisons;

    public FreeColours(TerrainSet terrain) {
        rows = Rows.of(terrain).stream().filter(Rows::isSpecific).toList();
        index = new RangeIndex(rows);
    }

    /** The nearest colour that is free with a tolerance around it; the wanted one, if that is. */
    public Optional<Rgb> nearest(Rgb wanted, int tolerance) {
        return new Search(wanted, tolerance, row -> false, List.of()).run();
    }

    /** The nearest colour to which a row could move, together with its companion. */
    public Optional<Rgb> nearest(Row moved) {
        return search(moved, List.of());
    }

    /** The same, but one that looks unlike every other row. Levels may look like each other, as they are meant to. */
    public Optional<Rgb> nearestDistinct(Row moved) {
        return search(
                moved,
                rows.stream()
                        .filter(movingWith(moved).negate())
                        .filter(row -> row.getType() != RowType.ELEVATION || moved.getType() != RowType.ELEVATION)
                        .map(row -> PerceivedColour.of(Rows.paint(row)))
                        .toList());
    }

    private Optional<Rgb> search(Row moved, List<PerceivedColour> avoided) {
        RowColour colour = RowColour.of(moved.getColor());
        return colour.reach() > RowColour.WIDEST_TOLERANCE
                ? Optional.empty()
                : new Search(colour.paint(), colour.reach(), movingWith(moved), avoided).run();
    }

    private static Predicate<Row> movingWith(Row moved) {
        return row -> row == moved
                || row.getType() != moved.getType() && Rows.colourOrigin(row).equals(Rows.colourOrigin(moved));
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
        private final List<PerceivedColour> avoided;
        private Rgb best;
        private int leastSquare;

        Search(Rgb wanted, int tolerance, Predicate<Row> moving, List<PerceivedColour> avoided) {
            this.wanted = wanted;
            this.tolerance = tolerance;
            this.moving = moving;
            this.avoided = avoided;
            this.leastSquare = avoided.isEmpty() ? Integer.MAX_VALUE : FURTHEST_DISTINCT * FURTHEST_DISTINCT;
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
                if (square >= leastSquare || !avoided.isEmpty() && comparisons > MOST_COMPARISONS) {
                    return;
                }
                int leap = stepsWithinLookalike(colour);
                if (leap > 0) {
                    colour = new Rgb(colour.red(), colour.green(), colour.blue() + direction * leap);
                    continue;
                }
                int obstacle = obstacle(ColourRange.around(colour, tolerance));
                if (obstacle < 0) {
                    best = colour;
                    leastSquare = square;
                    return;
                }
                ColourRange taken = Rows.range(rows.get(obstacle));
                int edge = direction > 0 ? taken.high().blue() : taken.low().blue();
                colour = new Rgb(colour.red(), colour.green(), edge + direction * (tolerance + 1));
            }
        }

        /** One step along blue changes the look by less than 1, so that so many steps pass over no distinct colour. */
        private int stepsWithinLookalike(Rgb colour) {
            if (avoided.isEmpty()) {
                return 0;
            }
            PerceivedColour look = PerceivedColour.of(colour);
            double least = PerceivedColour.NEAR;
            for (PerceivedColour other : avoided) {
                least = Math.min(least, look.distance(other));
            }
            comparisons += avoided.size();
            return (int) Math.ceil(PerceivedColour.NEAR - least);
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

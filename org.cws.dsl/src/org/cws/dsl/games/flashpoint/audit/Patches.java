package org.cws.dsl.games.flashpoint.audit;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;

/**
 * Joins solid squares, which come from the top down, into patches: those of one colour in tiles that touch are one.
 * It holds only two rows of tiles and the largest patches, so that no bitmap can fill the memory.
 */
final class Patches {
    /** Wider than the gaps in any stipple of the developer's styles, so that a wood is one patch and not one a tree. */
    static final int TILE = 24;

    private static final int LISTED = 20;
    private static final Comparator<Patch> LARGEST_FIRST = Comparator.comparingLong(Patch::pixels)
            .reversed()
            .thenComparingInt(patch -> patch.sample().y())
            .thenComparingInt(patch -> patch.sample().x());

    private record Tile(int column, Rgb colour) {}

    /** A patch that may still grow, or that has gone into another. */
    private static final class Growing {
        private Patch patch;
        private Growing whole = this;

        Growing(Patch patch) {
            this.patch = patch;
        }

        Growing root() {
            Growing root = this;
            while (root.whole != root) {
                root.whole = root.whole.whole;
                root = root.whole;
            }
            return root;
        }

        void absorb(Growing other) {
            Growing root = root();
            Growing joining = other.root();
            if (root != joining) {
                root.patch = root.patch.plus(joining.patch);
                joining.whole = root;
            }
        }
    }

    private final TreeSet<Patch> largest = new TreeSet<>(LARGEST_FIRST);
    private final Map<Rgb, Patch> largestOfColour = new HashMap<>();
    private Map<Tile, Growing> above = new HashMap<>();
    private Map<Tile, Growing> current = new HashMap<>();
    private int row;
    private int count;

    void add(Patch square) {
        while (row < square.sample().y() / TILE) {
            nextRow();
        }
        Tile tile = new Tile(square.sample().x() / TILE, square.colour());
        Growing piece = new Growing(square);
        Growing earlier = current.putIfAbsent(tile, piece);
        if (earlier != null) {
            earlier.absorb(piece);
            return;
        }
        for (Map<Tile, Growing> tiles : List.of(above, current)) {
            for (int column = tile.column - 1; column <= tile.column + 1; column++) {
                tiles.getOrDefault(new Tile(column, tile.colour), piece).absorb(piece);
            }
        }
    }

    /** A patch that has not reached the current row is complete. */
    private void nextRow() {
        Set<Growing> complete = new LinkedHashSet<>();
        above.values().forEach(piece -> complete.add(piece.root()));
        current.values().forEach(piece -> complete.remove(piece.root()));
        for (Growing piece : complete) {
            keep(piece.patch);
        }
        above = current;
        current = new HashMap<>();
        row++;
    }

    private void keep(Patch patch) {
        count++;
        largest.add(patch);
        if (largest.size() > LISTED) {
            largest.pollLast();
        }
        largestOfColour.merge(patch.colour(), patch, BinaryOperator.minBy(LARGEST_FIRST));
        if (largestOfColour.size() > LISTED) {
            largestOfColour.remove(
                    Collections.max(largestOfColour.values(), LARGEST_FIRST).colour());
        }
    }

    void finish() {
        nextRow();
        nextRow();
    }

    int count() {
        return count;
    }

    /** The largest of each colour is among them, so that many patches of one colour do not hide another. */
    List<Patch> largest() {
        return Stream.concat(largest.stream(), largestOfColour.values().stream())
                .distinct()
                .sorted(LARGEST_FIRST)
                .toList();
    }
}

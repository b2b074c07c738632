package org.cws.dsl.terrain.model;

import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Node;

/** Where a block is written, for messages. All placements are equal, so that they take no part in a definition's equality. */
public record Placement(Span head, Span whole, boolean damaged) {
    public static Placement of(Node block) {
        return new Placement(block.head(), block.places().whole(), block.damaged());
    }

    public static Placement at(Span span) {
        return new Placement(span, span, false);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Placement;
    }

    @Override
    public int hashCode() {
        return 0;
    }
}

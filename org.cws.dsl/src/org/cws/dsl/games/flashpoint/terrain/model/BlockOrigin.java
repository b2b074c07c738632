package org.cws.dsl.games.flashpoint.terrain.model;

import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Node;

/**
 * Where a block is written, for messages. All origins are equal, so that they take no part in a definition's
 * equality.
 */
public record BlockOrigin(Span head, Span whole, boolean damaged) {
    public static BlockOrigin of(Node block) {
        return new BlockOrigin(block.head(), block.places().whole(), block.damaged());
    }

    public static BlockOrigin at(Span span) {
        return new BlockOrigin(span, span, false);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BlockOrigin;
    }

    @Override
    public int hashCode() {
        return 0;
    }
}

package org.cws.dsl.ui.outline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.ide.reading.Symbol;

/** A symbol in a tree. It equals the entry at the same place in an earlier outline, so that the tree stays as it was unfolded. */
final class OutlineNode {
    private final OutlineNode parent;
    private final Symbol symbol;
    private final String place;
    private final List<OutlineNode> children;

    private OutlineNode(OutlineNode parent, Symbol symbol, String place) {
        this.parent = parent;
        this.symbol = symbol;
        this.place = place;
        this.children = below(this, symbol.children());
    }

    static List<OutlineNode> of(List<Symbol> symbols) {
        return below(null, symbols);
    }

    private static List<OutlineNode> below(OutlineNode parent, List<Symbol> symbols) {
        Map<String, Integer> seen = new HashMap<>();
        List<OutlineNode> entries = new ArrayList<>();
        for (Symbol symbol : symbols) {
            String place = (parent == null ? "" : parent.place) + "/" + symbol.keyword() + " " + symbol.name();
            entries.add(new OutlineNode(parent, symbol, place + " " + seen.merge(place, 1, Integer::sum)));
        }
        return entries;
    }

    /** The innermost entry around an offset. */
    static Optional<OutlineNode> at(List<OutlineNode> entries, int offset) {
        return entries.stream()
                .filter(entry -> entry.symbol.whole().touches(offset))
                .findFirst()
                .map(entry -> at(entry.children, offset).orElse(entry));
    }

    /** Null at the top. */
    OutlineNode parent() {
        return parent;
    }

    Symbol symbol() {
        return symbol;
    }

    List<OutlineNode> children() {
        return children;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof OutlineNode entry && place.equals(entry.place);
    }

    @Override
    public int hashCode() {
        return place.hashCode();
    }
}

package org.cws.dsl.schema;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;

/** Two ways to say one thing: a body that uses one drops the inherited other, and may not use both. */
public record Alternatives(List<? extends Member> one, List<? extends Member> other) implements Merging {
    public boolean separates(Member first, Member second) {
        return one.contains(first) && other.contains(second) || one.contains(second) && other.contains(first);
    }

    @Override
    public List<Alternatives> alternatives() {
        return List.of(this);
    }

    @Override
    public Node settle(Node written, Node merged, boolean complete, Diagnostics diagnostics) {
        Optional<Node> first = firstOf(written, one);
        Optional<Node> second = firstOf(written, other);
        if (first.isEmpty() && second.isEmpty()) {
            return merged;
        }
        if (first.isPresent() && second.isPresent()) {
            diagnostics.add(LanguageCodes.REPEATED_PROPERTY
                    .at(
                            second.get().head(),
                            second.get().member().keyword() + " and "
                                    + first.get().member().keyword() + " cannot both be given")
                    .related(first.get().head(), "the other is here")
                    .help("keep one of them"));
        }
        List<? extends Member> dropped = first.isPresent() ? other : one;
        return merged.withoutChildren(child -> dropped.contains(child.member()));
    }

    private static Optional<Node> firstOf(Node block, List<? extends Member> members) {
        for (Node child : block.children()) {
            if (!child.isRemoval() && members.contains(child.member())) {
                return Optional.of(child);
            }
        }
        return Optional.empty();
    }
}

package org.cws.dsl.tree;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One statement as two definitions have it. One that was added has no {@code before}, one that was removed no {@code after}. */
public record StatementPair(Optional<Node> before, Optional<Node> after, List<StatementPair> children) {
    public Node latest() {
        return after.or(() -> before).orElseThrow();
    }

    /** The later first. */
    public Stream<Node> versions() {
        return Stream.concat(after.stream(), before.stream());
    }

    public Member member() {
        return latest().member();
    }

    public List<StatementPair> children(Member kind) {
        return children.stream().filter(child -> child.member() == kind).toList();
    }

    public Optional<StatementPair> child(Member kind) {
        return children(kind).stream().findFirst();
    }

    /** This statement and all below it, parents first. */
    public Stream<StatementPair> all() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(StatementPair::all));
    }
}

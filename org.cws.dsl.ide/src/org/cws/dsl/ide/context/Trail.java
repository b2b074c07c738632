package org.cws.dsl.ide.context;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.schema.Section;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.tree.Node;

/** The statements around a place, from a declaration inward, as they are written. */
public record Trail(ParsedSource source, List<Node> nodes) {
    /** The statements that an offset is in or at the end of. */
    public static Trail at(ParsedSource source, int offset) {
        List<Node> nodes = new ArrayList<>();
        Optional<Node> next = childAt(source.root(), offset);
        while (next.isPresent()) {
            nodes.add(next.get());
            next = childAt(next.get(), offset);
        }
        return new Trail(source, nodes);
    }

    private static Optional<Node> childAt(Node parent, int offset) {
        return parent.children().stream()
                .filter(child -> child.places().whole().touches(offset))
                .max(Comparator.comparingInt(child -> child.places().whole().start()));
    }

    public boolean isEmpty() {
        return nodes.isEmpty();
    }

    /** The innermost statement, or the file. */
    public Node last() {
        return isEmpty() ? source.root() : nodes.get(nodes.size() - 1);
    }

    public Trail parent() {
        return new Trail(source, nodes.subList(0, Math.max(0, nodes.size() - 1)));
    }

    public Trail plus(Node inner) {
        return new Trail(source, Stream.concat(nodes.stream(), Stream.of(inner)).toList());
    }

    public Optional<Declaration> declaration() {
        return nodes.stream()
                .limit(1)
                .filter(node -> node.member() instanceof Section)
                .map(node -> new Declaration(node, source))
                .findFirst();
    }

    /** The same statements as if one that the innermost holds had not been written. */
    public Trail without(Node inner) {
        List<Node> pruned = new ArrayList<>(nodes);
        for (int depth = nodes.size() - 1; depth >= 0; depth--) {
            List<Node> children = new ArrayList<>(nodes.get(depth).children());
            int next = depth + 1;
            children.removeIf(child -> child == inner);
            children.replaceAll(child -> next < nodes.size() && child == nodes.get(next) ? pruned.get(next) : child);
            pruned.set(depth, nodes.get(depth).withChildren(children));
        }
        return new Trail(source, pruned);
    }

    /** The way from the declaration to the innermost statement. */
    public Address address() {
        return new Address(nodes.stream().skip(1).map(Node::key).toList());
    }
}

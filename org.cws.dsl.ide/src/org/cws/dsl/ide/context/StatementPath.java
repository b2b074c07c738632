package org.cws.dsl.ide.context;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.schema.Address;
import org.cws.dsl.schema.Section;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/** The statements around a place, from a declaration inward, as they are written. */
public record StatementPath(ParsedSource source, List<Node> nodes) {
    /** The statements that an offset is in or at the end of. */
    public static StatementPath at(ParsedSource source, int offset) {
        return new StatementPath(source, source.statementsAt(offset));
    }

    public boolean isEmpty() {
        return nodes.isEmpty();
    }

    /** The innermost statement, or the file. */
    public Node last() {
        return isEmpty() ? source.root() : nodes.get(nodes.size() - 1);
    }

    public StatementPath parent() {
        return new StatementPath(source, nodes.subList(0, Math.max(0, nodes.size() - 1)));
    }

    public StatementPath plus(Node inner) {
        return new StatementPath(
                source, Stream.concat(nodes.stream(), Stream.of(inner)).toList());
    }

    public Optional<Declaration> declaration() {
        return nodes.stream()
                .limit(1)
                .filter(node -> node.member() instanceof Section)
                .map(node -> new Declaration(node, source))
                .findFirst();
    }

    /** The same statements as if one that the innermost holds had not been written. */
    public StatementPath without(Node inner) {
        return endingIn(last().withoutChildren(child ->
                child == inner || inner.places().isShared() && child.places().equals(inner.places())));
    }

    /** The same statements as if the innermost had been written otherwise. */
    public StatementPath endingIn(Node other) {
        if (isEmpty()) {
            return this;
        }
        Node outer = parent().last();
        return parent().endingIn(outer.withEachChild(child -> child == last() ? other : child))
                .plus(other);
    }

    /** Goes on into the cell of a table's row, which only merging makes a statement. */
    public StatementPath intoCell(int offset) {
        if (!(last().member() instanceof Section && last().member().is(Trait.ROW))) {
            return this;
        }
        Node table = ((Section) parent().last().member()).merging().expand(parent().last(), new Diagnostics());
        return table.childAt(offset)
                .flatMap(row -> row.childAt(offset)
                        .map(cell -> parent().endingIn(table).plus(row).plus(cell)))
                .orElse(this);
    }

    /** The way from the declaration to the innermost statement. */
    public Address address() {
        return new Address(nodes.stream().skip(1).map(Node::key).toList());
    }
}

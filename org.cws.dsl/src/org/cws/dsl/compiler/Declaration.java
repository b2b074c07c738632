package org.cws.dsl.compiler;

import java.util.List;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/** A declaration as written, and the source that holds it. Two are the same only if they are one statement. */
public record Declaration(Node node, ParsedSource source) {
    public String name() {
        return node.nameText();
    }

    public Member kind() {
        return node.member();
    }

    public boolean contains(Span place) {
        return node.places().whole().contains(place);
    }

    public boolean isAbstract() {
        return node.modifier() == Modifier.ABSTRACT;
    }

    /** Whether it has a folder of generated files. */
    public boolean generates() {
        return !isAbstract() && !node.member().is(Trait.PART);
    }

    /** The names after 'extends'. */
    public List<Literal> parents() {
        return node.child(CommonSchema.EXTENDS).map(Node::values).orElse(List.of());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Declaration that && node == that.node;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(node);
    }

    @Override
    public String toString() {
        return node.title();
    }
}

package org.cws.dsl.ide.names;

import java.util.Optional;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.ide.context.Address;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/**
 * A name as written, and what it stands for within one merged declaration.
 *
 * @param address where its statement stands in that declaration
 */
public record Mention(Literal name, Target target, boolean declares, Address address) {
    /** What a name can stand for. */
    public sealed interface Target {}

    /** A declaration of a file. */
    public record Declared(Declaration declaration) implements Target {}

    /** An element of a block, which need not exist. */
    public record Element(Address home, String keyword, String name) implements Target {
        /** The element in a merged declaration. */
        public Optional<Node> in(Node merged) {
            return home.in(merged).flatMap(block -> block.children().stream()
                    .filter(child -> child.member().keyword().equals(keyword)
                            && child.nameText().equals(name))
                    .findFirst());
        }
    }

    public Span span() {
        return name.span();
    }
}

package org.cws.dsl.compiler;

import java.util.Optional;
import org.cws.dsl.schema.Address;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/**
 * A name as written, and what it stands for within one merged declaration.
 *
 * @param address that of the block in which its statement stands
 */
public record NameOccurrence(Literal name, Target target, Role role, Address address) {
    /** What the statement does with the name. */
    public enum Role {
        /** It declares or restates what bears the name. */
        DECLARES,
        REMOVES,
        REFERS
    }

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

    public boolean declares() {
        return role == Role.DECLARES;
    }

    public Span span() {
        return name.span();
    }
}

package org.cws.dsl.schema;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.tree.Node;

/** What a block adds to the common rules of inheritance. */
public interface Merging {
    Merging PLAIN = new Merging() {};

    /** Restates a block as it was written in the form that merges, such as a table's rows as named cells. */
    default Node expand(Node written, Diagnostics diagnostics) {
        return written;
    }

    /** Holds an expanded block against the one that it changes, unless it says {@code replace}, and gives what to merge. */
    default Node layOver(Node inherited, Node written, Diagnostics diagnostics) {
        return written;
    }

    /**
     * Carries out the operations of a block that change what it inherits, before its own values are merged.
     *
     * @param complete as for {@link #settle}
     */
    default Node prepare(Node inherited, Node written, boolean complete, Diagnostics diagnostics) {
        return inherited;
    }

    /** The two ways to say one thing, of which a body may use only one. */
    default List<Alternatives> alternatives() {
        return List.of();
    }

    /** A shorter way to say a block that is laid over an inherited one, for printing. */
    default Optional<Node> abridge(Node inherited, Node written) {
        return Optional.empty();
    }

    /** The inverse of {@link #expand}, for printing. */
    default Node fold(Node expanded) {
        return expanded;
    }

    /**
     * Carries out a block's operations, once its values have been merged.
     *
     * @param complete false within an abstract declaration, whose operations may still lack their object
     */
    default Node settle(Node written, Node merged, boolean complete, Diagnostics diagnostics) {
        return merged;
    }
}

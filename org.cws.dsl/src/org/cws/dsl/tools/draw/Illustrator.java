package org.cws.dsl.tools.draw;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.tree.Node;

/**
 * Works out the figures of one kind of definition, and lays out its pictures. It must cope with any errors in it.
 *
 * @param <D> the definition
 */
@FunctionalInterface
public interface Illustrator<D> {
    /**
     * What is known of a definition besides its values.
     *
     * @param written its own declaration, as written; nothing for legacy files
     * @param contributors all the declarations that it was made from, as written
     * @param problems its errors and warnings
     */
    record Context(Optional<Node> written, List<Node> contributors, List<Diagnostic> problems) {}

    List<Panel> panels(D definition, Context context);

    /** A sentence for the head of its page, or nothing. */
    default String summary(D definition) {
        return "";
    }

    /** The panels of one of the format's parts on its own, such as a map. */
    default List<Panel> partPanels(Node merged, Context context) {
        return List.of();
    }
}

package org.cws.dsl.spi;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.draw.Easel;
import org.cws.dsl.draw.Panel;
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
     * @param easel what a view keeps between its drawings; nothing for a report
     */
    record Context(Optional<Node> written, List<Node> contributors, List<Diagnostic> problems, Optional<Easel> easel) {
        public static final Context NONE = new Context(Optional.empty(), List.of(), List.of(), Optional.empty());
    }

    List<Panel> panels(D definition, Context context);

    /** The panels of a page that compares two definitions: by default the later one's, each beside the earlier if that differs. */
    default List<Panel> comparison(Versions<D> versions, Context context) {
        List<Panel> earlier = panels(versions.before(), Context.NONE);
        return panels(versions.after(), context).stream()
                .flatMap(later -> earlier.stream()
                        .filter(panel -> panel.title().equals(later.title()))
                        .findFirst()
                        .map(panel -> versions.sideBySide(panel, later))
                        .orElse(List.of(later))
                        .stream())
                .toList();
    }

    /** What the game calls a definition, if that is not its label. It heads a comparison. */
    default Optional<String> title(D definition) {
        return Optional.empty();
    }

    /** A sentence for the head of its page, or nothing. */
    default String summary(D definition) {
        return "";
    }

    /** The panels of one of the format's parts on its own, such as a map. */
    default List<Panel> partPanels(Node merged, Context context) {
        return List.of();
    }
}

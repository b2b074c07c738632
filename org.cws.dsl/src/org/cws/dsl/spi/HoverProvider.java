package org.cws.dsl.spi;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.compiler.NameOccurrence;
import org.cws.dsl.tree.Node;

/** What hovers say of one format beyond its schema. */
public class HoverProvider<D> {
    /** What the game's files hold for an element of a definition, such as "city 39". */
    public Optional<String> stored(D definition, NameOccurrence.Element element) {
        return Optional.empty();
    }

    /** What they hold for a property's statement, where that depends on the rest of the definition. */
    public Optional<String> stored(D definition, Node statement) {
        return Optional.empty();
    }

    /** What other statements of a merged declaration say about one of its blocks, by label. */
    public List<Map.Entry<String, String>> statedElsewhere(Node declaration, Node block) {
        return List.of();
    }
}

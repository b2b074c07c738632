package org.cws.dsl.syntax;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.tree.Node;

/**
 * A source as far as it could be read.
 *
 * @param root holds its 'use' lines and declarations
 * @param diagnostics the mistakes that show without looking at any other file
 */
public record ParsedSource(SourceText text, Node root, List<Diagnostic> diagnostics) {
    public Path path() {
        return text.path();
    }

    /** The statements that an offset is in or at the end of, from a declaration inward. */
    public List<Node> statementsAt(int offset) {
        List<Node> nodes = new ArrayList<>();
        Optional<Node> next = root.childAt(offset);
        while (next.isPresent()) {
            nodes.add(next.get());
            next = next.get().childAt(offset);
        }
        return nodes;
    }

    public List<Node> uses() {
        return root.children(CommonSchema.USE);
    }

    public List<Node> declarations() {
        return root.children().stream()
                .filter(node -> node.member() instanceof Section)
                .toList();
    }
}

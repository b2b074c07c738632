package org.cws.dsl.compiler;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.schema.Section;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;

/** Explains a name that is unknown only because a variant has removed what it named. */
final class Removals {
    private Removals() {}

    static Diagnostic explained(Diagnostic diagnostic, Merged merged) {
        if (diagnostic.code() != LanguageCodes.UNKNOWN_NAME) {
            return diagnostic;
        }
        List<Node> removals = new ArrayList<>();
        merged.contributors().forEach(contributor -> contributor.node().forEach(node -> {
            if (node.modifier() == Modifier.REMOVE
                    && node.member() instanceof Section
                    && node.nameText().equals(diagnostic.span().text())
                    && diagnostic.message().contains("no " + node.member().keyword() + " ")) {
                removals.add(node);
            }
        }));
        if (removals.isEmpty()) {
            return diagnostic;
        }
        Node removal = removals.get(removals.size() - 1);
        return LanguageCodes.UNKNOWN_NAME
                .at(diagnostic.span(), removal.title() + " is removed, but is still needed here")
                .related(removal.head(), "removed here")
                .help("in the variant, change or remove what needs it");
    }
}

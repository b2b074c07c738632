package org.cws.dsl.compiler;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.schema.Section;
import org.cws.dsl.tree.Node;

/** Warns of a variant's new element whose name differs from an inherited one only in letter case or in underscores. */
final class NearNames {
    private NearNames() {}

    static void check(Node block, Merged merged, Diagnostics diagnostics) {
        Map<Node.Key, Node> firsts = new HashMap<>();
        for (Node child : block.children()) {
            if (child.member() instanceof Section section) {
                if (child.name().isPresent() && section.nameRefersTo().isEmpty()) {
                    String likeness = FileNames.folded(child.nameText().replace("_", ""));
                    Node twin = firsts.putIfAbsent(new Node.Key(section, likeness), child);
                    if (twin != null) {
                        report(twin, child, merged).ifPresent(diagnostics::add);
                    }
                }
                check(child, merged, diagnostics);
            }
        }
    }

    /** Two that are declared side by side are meant to be two. */
    private static Optional<Diagnostic> report(Node one, Node other, Merged merged) {
        List<Declaration> order = merged.lineage().layers();
        int first = merged.author(one.head()).map(order::indexOf).orElse(-1);
        int second = merged.author(other.head()).map(order::indexOf).orElse(-1);
        Node inherited = first < second ? one : other;
        Node added = first < second ? other : one;
        String meant = inherited.name().orElseThrow().spelling();
        return Optional.of(LanguageCodes.NEAR_NAME
                        .at(added.head(), added.title() + " is added beside the inherited " + inherited.title())
                        .related(inherited.head(), "this one stays as it is")
                        .help("to change that one, write " + meant)
                        .fix(Fix.replacing(added.head(), meant)))
                .filter(found -> first != second);
    }
}

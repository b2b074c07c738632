package org.cws.dsl.compiler;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.syntax.SourceParser;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/** Says what an imported file holds. */
public final class ImportSummary {
    private ImportSummary() {}

    /** "the scenario Standard, with 40 cities, 40 commanders and 9 armies". Parts are named only where they are all. */
    public static String of(String imported, SourceParser parser) {
        ParsedSource source = parser.parse(new SourceText(Span.NOWHERE.path(), imported));
        List<Node> mods = source.declarations().stream()
                .filter(node -> new Declaration(node, source).generates())
                .toList();
        Map<String, Integer> elements = new LinkedHashMap<>();
        source.declarations().forEach(declaration -> count(declaration, elements));
        elements.values().removeIf(number -> number == 1);
        List<String> counts = new ArrayList<>();
        elements.forEach((noun, number) -> counts.add(number + " " + Wording.plural(noun)));
        return Wording.allOf(
                        mods.isEmpty() ? source.declarations() : mods,
                        node -> "the " + node.member().noun() + " " + node.nameText())
                + (counts.isEmpty() ? "" : ", with " + Wording.allOf(counts));
    }

    private static void count(Node block, Map<String, Integer> elements) {
        for (Node child : block.children()) {
            if (!child.member().is(Trait.NAMED)) {
                count(child, elements);
            } else if (!child.isRemoval()) {
                elements.merge(child.member().noun(), 1, Integer::sum);
            }
        }
    }
}

package org.cws.dsl.tools.diff;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.printing.SourcePrinter;
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.MoreLists;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/** Looks at definitions' explicit trees for comparing them. */
final class DefinitionTrees {
    private DefinitionTrees() {}

    /** A definition as its author would say it, in the form that merges. */
    static Node described(Compiled<?> definition) {
        return expanded(definition.print());
    }

    /** A definition with every value stated, in the form that merges. */
    static <D> Node speltOut(Compiled<D> definition) {
        return expanded(definition.format().printExplicit(definition.definition(), definition.name()));
    }

    /** The same for a reader, with the names that its files leave out. */
    static <D> Node printWithNames(Compiled<D> definition) {
        return expanded(definition.format().printWithNames(definition.definition(), definition.name()));
    }

    private static Node expanded(Node node) {
        Node own = node.member() instanceof Section section ? section.merging().expand(node, new Diagnostics()) : node;
        return own.withEachChild(DefinitionTrees::expanded);
    }

    /** What the game shows for a block. Where a name is a code, as a weapon's letter is, it stands in for no label. */
    static String label(Node block) {
        boolean coded = block.member().is(Trait.NAMED) && !block.member().is(Trait.KNOWN_BY_LABEL);
        return coded
                ? block.label().map(Literal::text).orElse("")
                : block.shownText().value();
    }

    /** A block's statements by key; a repeatable property has several. */
    static Map<Node.Key, List<Node>> byKey(Node block) {
        return MoreLists.grouped(block.children(), Node::key);
    }

    /** Statements as one line of text, in which equal values look the same. */
    static String text(List<Node> statements) {
        return statements.stream()
                .map(SourcePrinter::statement)
                .collect(Collectors.joining("  "))
                .replace("{\n", "{ ")
                .replace("\n}", " }")
                .replaceAll("\n+", "  ");
    }

    /** The clauses of an element's heading that say where it is, as text. */
    static String place(Node element) {
        return text(element.children().stream()
                .filter(child ->
                        child.member().is(Trait.IN_HEADING) && !child.member().is(Trait.IMPLICIT))
                .toList());
    }

    /** The fewest elements of one order that must move to give another; only those in both count. */
    static <T> List<T> moved(List<T> from, List<T> to) {
        Map<T, Integer> places = new HashMap<>();
        from.forEach(element -> places.put(element, places.size()));
        List<T> common = to.stream().filter(places::containsKey).toList();
        // The longest run that is in order already, by patience sorting.
        TreeMap<Integer, Integer> ends = new TreeMap<>();
        int[] before = new int[common.size()];
        for (int i = 0; i < common.size(); i++) {
            int place = places.get(common.get(i));
            before[i] = Optional.ofNullable(ends.lowerEntry(place))
                    .map(Map.Entry::getValue)
                    .orElse(-1);
            Optional.ofNullable(ends.higherKey(place)).ifPresent(ends::remove);
            ends.put(place, i);
        }
        Set<T> staying = new HashSet<>();
        for (int i = ends.isEmpty() ? -1 : ends.lastEntry().getValue(); i >= 0; i = before[i]) {
            staying.add(common.get(i));
        }
        return common.stream().filter(element -> !staying.contains(element)).toList();
    }

    /** The keys of a block's elements of one kind, in order. */
    static List<Node.Key> order(Node block, Member kind) {
        return block.children(kind).stream().map(Node::key).toList();
    }

    /** The kinds of element whose order in a block matters. */
    static List<Member> orderedKinds(Node block) {
        return ((Section) block.member())
                .members().stream().filter(member -> member.is(Trait.NAMED)).toList();
    }
}

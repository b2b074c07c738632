package org.cws.dsl.tools.diff;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.syntax.Names;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/** Gives the elements of one definition the names that their counterparts have in another. */
final class ElementMatching {
    /** Counterparts have the same label; failing that, the same name; failing that, the same place. */
    private static final List<Function<Node, String>> LIKENESSES =
            List.of(element -> "=" + element.shownText().value(), Node::nameText, DefinitionTrees::place);

    private ElementMatching() {}

    static Node align(Node model, Node other) {
        return renamed(model, other, Map.of());
    }

    /** The new names are by keyword. Those found further in hide those found further out, as each side has its own commanders. */
    private static Node renamed(Node model, Node node, Map<String, Map<String, String>> outer) {
        Map<String, Map<String, String>> names = new HashMap<>(outer);
        collect(model, node, names);
        Map<Node.Key, List<Node>> counterparts = DefinitionTrees.byKey(model);
        List<Node> children = new ArrayList<>();
        for (Node child : node.children()) {
            if (child.member() instanceof Property<?> property) {
                Map<String, String> referred =
                        names.getOrDefault(property.type().refersTo().orElse(""), Map.of());
                children.add(child.withValues(child.values().stream()
                        .map(value -> renamed(value, referred))
                        .toList()));
            } else {
                Section section = (Section) child.member();
                String keyword = section.nameRefersTo().orElse(section.keyword());
                Node own = withNewName(child, names.getOrDefault(keyword, Map.of()));
                Node counterpart = counterparts
                        .getOrDefault(own.key(), List.of(Node.of(section)))
                        .get(0);
                children.add(renamed(counterpart, own, names));
            }
        }
        return node.withChildren(children);
    }

    private static Node withNewName(Node element, Map<String, String> names) {
        String name = names.getOrDefault(element.nameText(), element.nameText());
        if (name.equals(element.nameText())) {
            return element;
        }
        Node named = element.withName(Literal.of(element.name().orElseThrow().kind(), name));
        return element.member().is(Trait.LABELLED)
                ? named.withLabel(Literal.text(element.shownText().value()))
                : named;
    }

    private static Literal renamed(Literal value, Map<String, String> names) {
        if (value.is(Literal.Kind.ONE_WAY)) {
            return Literal.of(value.kind(), renamed(value.part(0), names));
        }
        return value.is(Literal.Kind.WORD) ? Literal.word(names.getOrDefault(value.text(), value.text())) : value;
    }

    private static void collect(Node model, Node block, Map<String, Map<String, String>> names) {
        for (Member member : ((Section) block.member()).members()) {
            if (member.is(Trait.KNOWN_BY_LABEL)) {
                names.put(member.keyword(), match(model.children(member), block.children(member)));
            } else if (member instanceof Section section
                    && !member.is(Trait.NAMED)
                    && block.child(member).isPresent()) {
                collect(model.block(section), block.block(section), names);
            }
        }
    }

    private static Map<String, String> match(List<Node> models, List<Node> elements) {
        Map<String, String> names = new HashMap<>();
        Set<String> matched = new HashSet<>();
        for (Function<Node, String> likeness : LIKENESSES) {
            Map<String, Deque<Node>> free = models.stream()
                    .filter(model -> !matched.contains(model.nameText()))
                    .collect(Collectors.groupingBy(likeness, Collectors.toCollection(ArrayDeque::new)));
            free.remove("");
            for (Node element : elements) {
                Node model = names.containsKey(element.nameText())
                        ? null
                        : free.getOrDefault(likeness.apply(element), new ArrayDeque<>())
                                .poll();
                if (model != null) {
                    names.put(element.nameText(), model.nameText());
                    matched.add(model.nameText());
                }
            }
        }
        Names unused = new Names(models.stream().map(Node::nameText).toArray(String[]::new));
        elements.forEach(element -> names.computeIfAbsent(element.nameText(), name -> unused.claim(name, "New")));
        return names;
    }
}

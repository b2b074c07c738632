package org.cws.dsl.format;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.cws.dsl.schema.Section;
import org.cws.dsl.schema.Trait;
import org.cws.dsl.syntax.Token;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;

/** Where statements, cells and tables begin in a source: all that the formatter needs to know of its meaning. */
final class Outline {
    private final Map<Integer, Node> statements = new HashMap<>();
    private final Map<Integer, Section> parents = new HashMap<>();
    private final Set<Integer> afterAnnotations = new HashSet<>();
    private final Set<Integer> cells = new HashSet<>();

    Outline(Node root) {
        root.forEach(this::note);
    }

    private void note(Node node) {
        for (Node child : node.children()) {
            if (node.places().body().contains(child.places().whole())) {
                statements.put(child.places().whole().start(), child);
                parents.put(child.places().whole().start(), (Section) node.member());
            }
        }
        if (!node.allows().isEmpty() && node.modifier() == Modifier.NONE) {
            afterAnnotations.add(node.places().keyword().start());
            parents.put(
                    node.places().keyword().start(),
                    parents.get(node.places().whole().start()));
        }
        cells.add(node.places().keyword().start());
        Stream.concat(node.name().stream(), node.values().stream())
                .forEach(literal -> cells.add(literal.span().start()));
    }

    boolean beginsStatement(Token token) {
        return statements.containsKey(token.span().start());
    }

    /** Whether a line that begins with the token stands at its block's depth, rather than carrying on the line before. */
    boolean standsAlone(Token token) {
        return beginsStatement(token) || afterAnnotations.contains(token.span().start());
    }

    boolean beginsCell(Token token) {
        return cells.contains(token.span().start());
    }

    /** Whether the token begins a statement in a block whose lines are aligned. */
    boolean beginsRow(Token token) {
        Section parent = parents.get(token.span().start());
        return parent != null && parent.is(Trait.TABLE) && !token.is("@") && !token.is("remove");
    }
}

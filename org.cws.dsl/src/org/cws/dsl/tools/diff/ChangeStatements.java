package org.cws.dsl.tools.diff;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.cws.dsl.printing.SourcePrinter;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.Section;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/**
 * Works out the statements that a variant needs to turn one definition into another. Where an earlier attempt left a
 * difference, it restates more.
 */
final class ChangeStatements {
    private ChangeStatements() {}

    /**
     * The body that restates whatever differs from the original or from one of the attempts.
     *
     * @param attempts what earlier bodies gave; they alone decide what needs to be put in its place
     */
    static List<Node> body(Node original, List<Node> attempts, Node wanted) {
        Map<Node.Key, List<Node>> inherited = DefinitionTrees.byKey(original);
        Map<Node.Key, List<Node>> goal = DefinitionTrees.byKey(wanted);
        List<Map<Node.Key, List<Node>>> tried =
                attempts.stream().map(DefinitionTrees::byKey).toList();
        Set<Node.Key> misplaced = new HashSet<>();
        for (Member kind : DefinitionTrees.orderedKinds(wanted)) {
            attempts.forEach(attempt -> misplaced.addAll(
                    DefinitionTrees.moved(DefinitionTrees.order(attempt, kind), DefinitionTrees.order(wanted, kind))));
        }
        List<Node> body = new ArrayList<>();
        inherited.keySet().stream()
                .filter(key -> !goal.containsKey(key))
                .forEach(key -> body.add(removal(inherited.get(key).get(0))));
        goal.forEach((key, statements) -> {
            List<Node> earlier = tried.stream()
                    .flatMap(attempt -> attempt.getOrDefault(key, List.of()).stream())
                    .toList();
            if (key.member() instanceof Section && !key.member().is(Trait.WHOLE)) {
                Optional<Node> placement =
                        Optional.of(key).filter(misplaced::contains).map(own -> placement(wanted, own, misplaced));
                Optional<Node> old = Optional.ofNullable(inherited.get(key)).map(list -> list.get(0));
                block(old, earlier, statements.get(0), placement).ifPresent(body::add);
            } else if (Stream.concat(Stream.of(inherited), tried.stream())
                    .anyMatch(base -> !DefinitionTrees.text(base.getOrDefault(key, List.of()))
                            .equals(DefinitionTrees.text(statements)))) {
                if (statements.size() < inherited.getOrDefault(key, List.of()).size()) {
                    body.add(removal(statements.get(0)));
                }
                body.addAll(statements);
            }
        });
        return body;
    }

    private static Optional<Node> block(
            Optional<Node> original, List<Node> attempts, Node wanted, Optional<Node> placement) {
        if (original.isEmpty()) {
            return Optional.of(whole(wanted, placement));
        }
        List<Node> body = new ArrayList<>(body(original.get(), attempts, wanted));
        boolean relabelled = Stream.concat(original.stream(), attempts.stream())
                .anyMatch(base -> !DefinitionTrees.label(base).equals(DefinitionTrees.label(wanted)));
        if (body.isEmpty() && placement.isEmpty() && !relabelled) {
            return Optional.empty();
        }
        placement.ifPresent(body::add);
        Node block = wanted.bare().withChildren(body);
        return Optional.of(relabelled ? block.withLabel(Literal.text(DefinitionTrees.label(wanted))) : block);
    }

    /** Placements apply in order, so the first element goes ahead of one that stays, and each other behind the one before it. */
    private static Node placement(Node block, Node.Key key, Set<Node.Key> misplaced) {
        List<Node> siblings = block.children(key.member());
        int index = DefinitionTrees.order(block, key.member()).indexOf(key);
        Node neighbour = index > 0
                ? siblings.get(index - 1)
                : siblings.stream()
                        .filter(sibling -> !misplaced.contains(sibling.key()))
                        .findFirst()
                        .orElse(siblings.get(1));
        return (index > 0 ? CommonSchema.AFTER : CommonSchema.BEFORE)
                .statement(List.of(neighbour.name().orElseThrow()));
    }

    static Node removal(Node statement) {
        return statement.bare().withModifier(Modifier.REMOVE);
    }

    /** A block printed in full, with the clauses that place it. */
    static Node whole(Node block, Optional<Node> placement) {
        return SourcePrinter.withoutDefaults(block).plus(placement.stream().toList());
    }
}

package org.cws.dsl.tools.diff;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.cws.dsl.schema.Address;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.Section;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/** Proposes shorter ways to say a variant's body. None is certain to mean the same, so each must be tried. */
final class ShorterForms {
    private final Node original;
    private final Node wanted;
    private final Predicate<Node> meansTheSame;
    private Node best;

    private ShorterForms(Node original, Node wanted, Node variant, Predicate<Node> meansTheSame) {
        this.original = original;
        this.wanted = wanted;
        this.best = variant;
        this.meansTheSame = meansTheSame;
    }

    static Node of(Node original, Node wanted, Node variant, Predicate<Node> meansTheSame) {
        ShorterForms search = new ShorterForms(original, wanted, variant, meansTheSame);
        search.within(Address.TOP, variant);
        return search.best;
    }

    private void within(Address address, Node block) {
        for (Node statement : block.children()) {
            Address inner = address.plus(statement.key());
            if (statement.member() instanceof Section section
                    && statement.modifier() == Modifier.NONE
                    && inner.in(original).isPresent()) {
                section.merging()
                        .abridge(inner.in(original).get(), statement)
                        .or(() -> withSuccessors(inner, statement))
                        .map(shorter -> replaced(best, inner.steps(), shorter))
                        .filter(meansTheSame)
                        .ifPresent(shorter -> best = shorter);
                within(inner, statement);
            }
        }
    }

    /** A new element that stands where a removed one stood comes instead of it, and needs no order to be stated. */
    private Optional<Node> withSuccessors(Address address, Node block) {
        Node before = address.in(original).orElseThrow();
        Node after = address.in(wanted).orElse(before);
        Map<Node.Key, Node> predecessors = new HashMap<>();
        for (Member kind : DefinitionTrees.orderedKinds(block)) {
            List<Node> old = before.children(kind);
            List<Node.Key> now = DefinitionTrees.order(after, kind);
            for (int place = 0; place < Math.min(old.size(), now.size()); place++) {
                if (!now.contains(old.get(place).key())
                        && !DefinitionTrees.order(before, kind).contains(now.get(place))) {
                    predecessors.put(now.get(place), old.get(place));
                }
            }
        }
        List<Node.Key> gone = predecessors.values().stream().map(Node::key).toList();
        if (gone.isEmpty()) {
            return Optional.empty();
        }
        Node kept = block.withoutChildren(statement ->
                gone.contains(statement.key()) || statement.member().is(Trait.REMARK));
        return Optional.of(kept.withEachChild(statement -> predecessors.containsKey(statement.key())
                ? succeeding(statement, predecessors.get(statement.key()), after)
                : statement));
    }

    private static Node succeeding(Node element, Node old, Node wantedBlock) {
        List<Node> values = !old.member().is(Trait.PLACE_ONLY)
                ? ChangeStatements.body(
                        old,
                        List.of(),
                        Address.TOP.plus(element.key()).in(wantedBlock).orElseThrow())
                : element.children();
        return element.withChildren(Stream.concat(
                        Stream.of(CommonSchema.INSTEAD_OF.statement(
                                List.of(old.name().orElseThrow()))),
                        values.stream().filter(child -> !CommonSchema.namesASibling(child.member())))
                .toList());
    }

    private static Node replaced(Node block, List<Node.Key> way, Node statement) {
        return way.isEmpty()
                ? statement
                : block.withEachChild(child -> child.key().equals(way.get(0))
                        ? replaced(child, way.subList(1, way.size()), statement)
                        : child);
    }
}

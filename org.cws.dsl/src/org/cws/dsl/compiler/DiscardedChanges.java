package org.cws.dsl.compiler;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/**
 * Reports where a parent's changes to a map, a roster or a tuning never take effect, because a later layer names one.
 *
 * @param merging gives the merged form of another declaration
 */
record DiscardedChanges(Declaration declaration, Merged merged, Function<Declaration, Merged> merging) {

    void check(Diagnostics diagnostics) {
        List<InheritanceTrace.Step> steps = merged.lineage().steps();
        for (int i = 0; i < steps.size(); i++) {
            if (steps.get(i) instanceof InheritanceTrace.Discarded discard
                    && !discard.statement().values().isEmpty()) {
                InheritanceTrace earlier = new InheritanceTrace(steps.subList(0, i));
                for (Declaration layer : earlier.layers()) {
                    changes(layer, discard)
                            .flatMap(block -> lost(layer, block, discard, earlier))
                            .ifPresent(diagnostics::add);
                }
            }
        }
    }

    /** A block that says something of a value or an element, and then removes it, drops what it said. */
    static void checkRemovals(Node written, Diagnostics diagnostics) {
        if (written.children().stream().noneMatch(Node::isRemoval)) {
            return;
        }
        Map<Node.Key, Node> said = new HashMap<>();
        for (Node child : StatementOrder.ofMerging(written.children())) {
            if (!child.isRemoval()) {
                // For a successor, the removal only makes way.
                if (child.child(CommonSchema.INSTEAD_OF).isEmpty()) {
                    said.putIfAbsent(child.key(), child);
                }
            } else if (said.containsKey(child.key()) && !child.member().is(Trait.OPERATION)) {
                diagnostics.add(removedAgain(said.remove(child.key()), child));
            }
        }
    }

    private static Diagnostic removedAgain(Node statement, Node removal) {
        Diagnostic error = LanguageCodes.DISCARDED_CHANGES
                .at(removal.head(), "this removes " + removal.title() + ", so what the block says of it has no effect")
                .related(statement.head(), "it is said here")
                .help("keep one of them");
        return removal.places().isShared()
                ? error
                : error.fix(new Fix("Delete the removal", removal.places().whole(), ""));
    }

    private Optional<Node> changes(Declaration layer, InheritanceTrace.Discarded discard) {
        List<Node> kept =
                discard.address().in(merged.node()).map(Node::children).orElse(List.of());
        return discard.address()
                .in(layer.node())
                .filter(block -> !block.children().isEmpty() && isLost(block, discard.statement(), kept));
    }

    /**
     * A block that is as large as the one that took its place was a whole map of its own, and changes to one map are
     * of no use to another. Adjustments are lost unless a later layer has its own values for all of them.
     */
    private static boolean isLost(Node block, Node fresh, List<Node> kept) {
        if (block.member().is(Trait.ADJUSTING)) {
            Set<Node.Key> restated = kept.stream().map(Node::key).collect(Collectors.toSet());
            return block.children().stream().anyMatch(change -> restated.contains(change.key()) == change.isRemoval());
        }
        return block.values().isEmpty()
                ? block.children().size() < kept.size()
                : block.values().get(0).text().equals(fresh.values().get(0).text());
    }

    /** To discard an ancestor's changes to another map is what the words say. Anything else is a matter of order. */
    private Optional<Diagnostic> lost(
            Declaration loser, Node block, InheritanceTrace.Discarded discard, InheritanceTrace earlier) {
        if (discard.layer().equals(declaration)) {
            boolean hadOne =
                    earlier.links().stream().anyMatch(link -> link.address().equals(discard.address()));
            return hadOne || !loser.isAbstract()
                    ? Optional.empty()
                    : Optional.of(report(discard.statement().head(), loser, block, discard)
                            .help("name it in " + loser + ", or in a base that comes before that"));
        }
        Optional<Literal> first = parentThatBrings(loser);
        Optional<Literal> second = parentThatBrings(discard.layer());
        if (first.isEmpty() || second.isEmpty()) {
            return Optional.empty();
        } else if (first.equals(second)) {
            return withinParent(first.get()).flatMap(parent -> parent.lost(loser, block, discard, earlier));
        } else if (inherits(discard.layer(), loser)) {
            return Optional.empty();
        }
        Span parents =
                declaration.node().child(CommonSchema.EXTENDS).orElseThrow().valueSpan();
        if (!block.values().isEmpty()) {
            return Optional.of(report(parents, loser, block, discard)
                    .help("name it in only one of the two, and put that one first"));
        }
        List<Literal> order = new ArrayList<>(declaration.parents());
        order.remove(first.get());
        order.add(order.indexOf(second.get()) + 1, first.get());
        String better = CommonSchema.EXTENDS.type().show(order);
        return Optional.of(report(parents, loser, block, discard)
                .help("write 'extends " + better + "', so that the changes come last")
                .fix(Fix.replacing(parents, better)));
    }

    /** An abstract parent is not checked by itself. */
    private Optional<DiscardedChanges> withinParent(Literal name) {
        return merged.lineage().links().stream()
                .filter(link -> link.name().equals(name) && link.target().isAbstract())
                .findFirst()
                .map(link -> new DiscardedChanges(link.target(), merging.apply(link.target()), merging));
    }

    private static Diagnostic report(Span span, Declaration loser, Node block, InheritanceTrace.Discarded discard) {
        String keyword = block.member().keyword();
        return LanguageCodes.DISCARDED_CHANGES
                .at(
                        span,
                        "the changes that " + loser + " makes to '" + keyword
                                + "' are lost, because something later starts it afresh")
                .related(block.head(), "they are here")
                .related(discard.statement().head(), "this starts afresh, and comes later");
    }

    private Optional<Literal> parentThatBrings(Declaration ancestor) {
        return merged.lineage().links().stream()
                .filter(link -> declaration.parents().contains(link.name()) && inherits(link.target(), ancestor))
                .map(InheritanceTrace.Linked::name)
                .findFirst();
    }

    private boolean inherits(Declaration heir, Declaration ancestor) {
        return merging.apply(heir).contributors().contains(ancestor);
    }
}

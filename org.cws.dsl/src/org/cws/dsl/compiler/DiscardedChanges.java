package org.cws.dsl.compiler;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.schema.Address;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.NameListType;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/**
 * Warns where a parent's changes to a map or roster never take effect, because a later layer names one.
 *
 * @param merging gives the merged form of another declaration
 */
record DiscardedChanges(Declaration declaration, Merged merged, Function<Declaration, Merged> merging) {

    void check(Diagnostics diagnostics) {
        List<Lineage.Step> steps = merged.lineage().steps();
        for (int i = 0; i < steps.size(); i++) {
            if (steps.get(i) instanceof Lineage.Discarded discard
                    && !discard.statement().values().isEmpty()) {
                Lineage earlier = new Lineage(steps.subList(0, i));
                for (Declaration layer : earlier.layers()) {
                    changes(layer, discard.address())
                            .flatMap(block -> lost(layer, block, discard, earlier))
                            .ifPresent(diagnostics::add);
                }
            }
        }
    }

    /** A block that is as large as the one that took its place was a whole map of its own, and no changes to one. */
    private Optional<Node> changes(Declaration layer, Address address) {
        int whole =
                address.in(merged.node()).map(block -> block.children().size()).orElse(0);
        return address.in(layer.node())
                .filter(block -> block.values().isEmpty()
                        && !block.children().isEmpty()
                        && block.children().size() < whole);
    }

    /** To discard an ancestor's changes to another map is what the words say. Anything else is a matter of order. */
    private Optional<Diagnostic> lost(Declaration loser, Node block, Lineage.Discarded discard, Lineage earlier) {
        if (discard.layer().equals(declaration)) {
            boolean hadOne =
                    earlier.links().stream().anyMatch(link -> link.address().equals(discard.address()));
            return hadOne || !loser.isAbstract()
                    ? Optional.empty()
                    : Optional.of(report(discard.statement().head(), loser, block, discard)
                            .help("name it in " + loser + ", or in a parent that comes before that"));
        }
        Optional<Literal> first = parentThatBrings(loser);
        Optional<Literal> second = parentThatBrings(discard.layer());
        if (first.isEmpty() || second.isEmpty() || first.equals(second) || inherits(discard.layer(), loser)) {
            return Optional.empty();
        }
        List<Literal> order = new ArrayList<>(declaration.parents());
        order.remove(first.get());
        order.add(order.indexOf(second.get()) + 1, first.get());
        Span parents =
                declaration.node().child(CommonSchema.EXTENDS).orElseThrow().valueSpan();
        String better = NameListType.withCommas(order);
        return Optional.of(report(parents, loser, block, discard)
                .help("write 'extends " + better + "', so that the changes come last")
                .fix(Fix.replacing(parents, better)));
    }

    private static Diagnostic report(Span span, Declaration loser, Node block, Lineage.Discarded discard) {
        String keyword = block.member().keyword();
        return LanguageCodes.DISCARDED_CHANGES
                .at(span, "the changes that " + loser + " makes to '" + keyword + "' have no effect")
                .related(block.head(), "they are here")
                .related(discard.statement().head(), "this starts afresh, and comes later");
    }

    private Optional<Literal> parentThatBrings(Declaration ancestor) {
        return merged.lineage().links().stream()
                .filter(link -> declaration.parents().contains(link.name()) && inherits(link.target(), ancestor))
                .map(Lineage.Linked::name)
                .findFirst();
    }

    private boolean inherits(Declaration heir, Declaration ancestor) {
        return merging.apply(heir).contributors().contains(ancestor);
    }
}

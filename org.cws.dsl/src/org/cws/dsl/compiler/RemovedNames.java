package org.cws.dsl.compiler;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.schema.Address;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.Insertions;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;

/** Moves the diagnostic of an unknown name to the 'remove' or 'instead of' that made it unknown. */
record RemovedNames(Merged merged) {
    List<Diagnostic> explain(List<Diagnostic> diagnostics) {
        if (diagnostics.stream().noneMatch(diagnostic -> diagnostic.code() == LanguageCodes.UNKNOWN_NAME)
                || merged.contributors().stream().noneMatch(layer -> removesAName(layer.node()))) {
            return diagnostics;
        }
        List<NameOccurrence> mentions = merged.mentions();
        Map<NameOccurrence.Target, NameOccurrence> removals = new HashMap<>();
        mentions.stream()
                .filter(mention -> mention.role() == NameOccurrence.Role.REMOVES)
                .forEach(removal -> removals.put(removal.target(), removal));
        Map<Span, NameOccurrence> orphans = new HashMap<>();
        mentions.stream()
                .filter(mention ->
                        mention.role() == NameOccurrence.Role.REFERS && removals.containsKey(mention.target()))
                .forEach(orphan -> orphans.put(orphan.span(), orphan));

        Diagnostics explained = new Diagnostics();
        ListMultimap<NameOccurrence, NameOccurrence> needs = LinkedListMultimap.create();
        for (Diagnostic diagnostic : diagnostics) {
            NameOccurrence orphan =
                    diagnostic.code() == LanguageCodes.UNKNOWN_NAME ? orphans.get(diagnostic.span()) : null;
            if (orphan == null) {
                explained.add(diagnostic);
            } else {
                needs.put(removals.get(orphan.target()), orphan);
            }
        }
        needs.keySet().forEach(removal -> explained.add(stillNeeded(removal, needs.get(removal))));
        return explained.list();
    }

    private static boolean removesAName(Node statement) {
        return statement.isRemoval()
                || statement.member() == CommonSchema.INSTEAD_OF
                || !statement.children().isEmpty()
                        && statement.children().stream().anyMatch(RemovedNames::removesAName);
    }

    private Diagnostic stillNeeded(NameOccurrence removal, List<NameOccurrence> users) {
        NameOccurrence.Element removed = (NameOccurrence.Element) removal.target();
        Optional<String> successor = successor(removal);
        Diagnostic diagnostic = LanguageCodes.UNKNOWN_NAME.at(
                removal.span(),
                removed.keyword() + " " + removed.name()
                        + successor.map(name -> " gives way to " + name).orElse(" is removed")
                        + ", but is still needed");
        for (NameOccurrence user : users) {
            diagnostic = diagnostic.related(user.span(), "needed here");
        }
        Optional<Node> namesake = users.size() == 1 ? namedAfter(users.get(0)) : Optional.empty();
        if (namesake.isEmpty()) {
            return diagnostic.help("change or remove what needs it too, or keep it");
        }
        String keyword = namesake.get().member().keyword();
        String statement = successor
                .map(name -> String.join(" ", keyword, name, CommonSchema.INSTEAD_OF.keyword(), removed.name()))
                .orElse(Modifier.REMOVE.word() + " " + namesake.get().title());
        Address block = users.get(0).address();
        Diagnostic advised = diagnostic.help("write '" + statement + "' too");
        return lastToApply(removal, users.get(0))
                .map(variant -> advised.fix(
                        new Fix("Add '" + statement + "'", List.of(Insertions.at(variant, block, List.of(statement))))))
                .orElse(advised);
    }

    /** The name of the element in whose 'instead of' the removal stands. */
    private Optional<String> successor(NameOccurrence removal) {
        return removal.address().in(merged.node()).stream()
                .flatMap(block -> block.children().stream())
                .filter(element -> CommonSchema.predecessorOf(element).equals(Optional.of(removal.name())))
                .map(Node::nameText)
                .findFirst();
    }

    /** The element whose own name the mention is, as an army's is its commander's. */
    private Optional<Node> namedAfter(NameOccurrence user) {
        return user.address().in(merged.node()).stream()
                .flatMap(block -> block.children().stream())
                .filter(element -> element.head().equals(user.span()))
                .findFirst();
    }

    /** Where a further removal can stand: in the variant that holds this one, or else in the definition itself. */
    private Optional<Node> lastToApply(NameOccurrence removal, NameOccurrence user) {
        return merged.author(removal.span())
                .filter(author -> author.kind() == merged.node().member())
                .or(() -> merged.author(merged.node().head()))
                .filter(variant -> !merged.author(user.span()).equals(Optional.of(variant)))
                .map(Declaration::node);
    }
}

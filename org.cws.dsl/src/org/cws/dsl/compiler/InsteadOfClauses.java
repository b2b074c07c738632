package org.cws.dsl.compiler;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.schema.Address;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/** Carries out the 'instead of' clauses of one body. They apply all at once, so that two armies can swap commanders. */
final class InsteadOfClauses {
    private final Node inherited;
    private final Node written;
    private final Diagnostics diagnostics;

    /** The written elements, by the key of the inherited one that each succeeds. */
    private final Map<Node.Key, Node> successors = new LinkedHashMap<>();

    InsteadOfClauses(Node inherited, Node written, Diagnostics diagnostics) {
        this.inherited = inherited;
        this.written = written;
        this.diagnostics = diagnostics;
    }

    /** The inherited block with each successor in its predecessor's place, for the written statements to be laid over. */
    Node carryOut(boolean mustExist) {
        List<Node> claimants = written.children().stream()
                .filter(element -> element.child(CommonSchema.INSTEAD_OF).isPresent())
                .toList();
        if (claimants.isEmpty()) {
            return inherited;
        }
        for (Node element : claimants) {
            Optional<Diagnostic> flaw = contradiction(element);
            if (flaw.isEmpty() && find(predecessorKey(element)).isPresent()) {
                successors.put(predecessorKey(element), element);
            } else {
                flaw.or(() -> Optional.of(unknown(element)).filter(found -> mustExist && !inherited.damaged()))
                        .ifPresent(diagnostics::add);
            }
        }
        List<Node> clashing = successors.values().stream().filter(this::clashes).toList();
        clashing.forEach(element -> diagnostics.add(clash(element)));
        Set<Node.Key> newcomers = successors.values().stream().map(Node::key).collect(Collectors.toSet());
        // What a failed successor would have been handed is no mistake of its own.
        List<Node> failed = claimants.stream()
                .filter(element -> mustExist
                        && !newcomers.contains(element.key())
                        && find(element.key()).isEmpty())
                .map(element -> bare(element).damagedIf(true))
                .toList();
        Stream<Node> handedOver = inherited.children().stream()
                .filter(old -> successors.containsKey(old.key()) || !newcomers.contains(old.key()))
                .map(old -> successors.containsKey(old.key()) ? heir(old, successors.get(old.key())) : old);
        return inherited
                .withChildren(handedOver.toList())
                .plus(failed)
                .damagedIf(!clashing.isEmpty() || !failed.isEmpty());
    }

    /** Whether a removal has made way for a successor of the same name, and so is done. */
    boolean hasCarriedOut(Node removal) {
        return successors.values().stream().anyMatch(element -> element.key().equals(removal.key()))
                && find(removal.key()).isPresent();
    }

    /** An element in its place, with nothing but its name. */
    private static Node bare(Node element) {
        return element.bare().withPlaces(element.places());
    }

    private static Node heir(Node old, Node successor) {
        Node clause = successor
                .child(CommonSchema.INSTEAD_OF)
                .orElseThrow()
                .withLabel(old.child(CommonSchema.INSTEAD_OF)
                        .flatMap(Node::label)
                        .orElse(Literal.text(old.shownText().value())));
        boolean handedOn = !old.member().is(Trait.PLACE_ONLY);
        Stream<Node> values = old.children().stream().filter(value -> handedOn && value.member() != clause.member());
        return bare(successor)
                .withChildren(Stream.concat(values, Stream.of(clause)).toList())
                .withAllows(handedOn ? old.allows() : List.of())
                .damagedIf(handedOn && old.damaged());
    }

    private Optional<Diagnostic> contradiction(Node element) {
        Span name = predecessor(element).span();
        Node.Key old = predecessorKey(element);
        if (element.places().isShared()) {
            return Optional.of(LanguageCodes.REPEATED_NAME
                    .at(
                            element.places().names(),
                            "only one " + element.member().keyword() + " can take the place of " + old.name())
                    .help("give the others a statement of their own"));
        } else if (old.equals(element.key())) {
            return Optional.of(LanguageCodes.REPEATED_NAME
                    .at(name, element.title() + " cannot take its own place")
                    .help("name the one that goes, or delete 'instead of " + old.name() + "'"));
        } else if (successors.containsKey(old)) {
            return Optional.of(LanguageCodes.REPEATED_NAME
                    .at(name, "the place of " + old.title() + " is taken twice")
                    .related(successors.get(old).head(), "this one takes it first")
                    .help("name another, or delete one 'instead of'"));
        }
        return removal(old).map(removal -> LanguageCodes.NOTHING_TO_REMOVE
                .at(removal.head(), old.title() + " is removed, but " + element.nameText() + " takes its place")
                .related(name, "this removes it already")
                .help("delete the removal"));
    }

    private Diagnostic unknown(Node element) {
        Literal name = predecessor(element);
        return LanguageCodes.UNKNOWN_NAME
                .at(
                        name.span(),
                        "there is no inherited " + element.member().keyword() + " named " + Wording.quoted(name.text()))
                .suggesting(
                        name.text(),
                        inherited.children(element.member()).stream()
                                .map(Node::nameText)
                                .toList());
    }

    private boolean clashes(Node element) {
        return find(element.key()).isPresent()
                && !successors.containsKey(element.key())
                && removal(element.key()).isEmpty();
    }

    private Diagnostic clash(Node element) {
        return ((Section) element.member())
                .repeatCode()
                .orElse(LanguageCodes.REPEATED_NAME)
                .at(element.head(), "there is " + Wording.indefinite(element.title()) + " already")
                .related(find(element.key()).orElseThrow().head(), "the inherited one is here")
                .help("choose another name, or remove the inherited one");
    }

    private Optional<Node> find(Node.Key key) {
        return Address.TOP.plus(key).in(inherited);
    }

    private Optional<Node> removal(Node.Key key) {
        return written.children().stream()
                .filter(statement -> statement.isRemoval() && statement.key().equals(key))
                .findFirst();
    }

    private static Literal predecessor(Node element) {
        return CommonSchema.predecessorOf(element).orElseThrow();
    }

    private static Node.Key predecessorKey(Node element) {
        return new Node.Key(element.member(), predecessor(element).text());
    }
}

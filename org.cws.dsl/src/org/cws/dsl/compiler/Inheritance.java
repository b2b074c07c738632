package org.cws.dsl.compiler;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.schema.Address;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.MoreLists;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Places;
import org.cws.dsl.tree.Trait;

/** Lays each ancestor of a declaration over the ones before it, and then the declaration's own body. */
final class Inheritance {
    private final Linker linker;
    private final Function<Declaration, Merged> parts;
    private final Diagnostics diagnostics = new Diagnostics();
    private final Set<Declaration> contributors = new LinkedHashSet<>();
    private final Set<Node.Key> removed = new HashSet<>();
    private final List<InheritanceTrace.Step> steps = new ArrayList<>();
    private final List<Node.Key> path = new ArrayList<>();
    private Declaration layer;
    private boolean complete;
    private boolean whole;

    /** The function gives the merged form of another declaration. */
    Inheritance(Linker linker, Function<Declaration, Merged> parts) {
        this.linker = linker;
        this.parts = parts;
    }

    Merged merge(Declaration declaration) {
        AncestorOrder ancestry = new AncestorOrder(declaration, linker, diagnostics);
        whole = ancestry.isWhole();
        complete = whole && !declaration.isAbstract();
        steps.addAll(ancestry.links());
        Optional<Node> merged = Optional.empty();
        for (Declaration next : ancestry.layers()) {
            layer = next;
            contributors.add(layer);
            merged = Optional.of(overlay(merged, layer.node()));
            steps.add(new InheritanceTrace.Applied(layer, Address.TOP));
        }
        Node own = declaration.node();
        Node node = merged.orElseThrow()
                .withModifier(own.modifier())
                .withName(own.name().orElseThrow())
                .withPlaces(own.places());
        return new Merged(node, contributors, whole, new InheritanceTrace(List.copyOf(steps)), diagnostics.list());
    }

    private Node overlay(Optional<Node> inherited, Node asWritten) {
        Section section = (Section) asWritten.member();
        Node expanded = section.merging().expand(asWritten, diagnostics);
        Node written = inherited
                .filter(node -> expanded.modifier() != Modifier.REPLACE)
                .map(node -> section.merging().layOver(node, expanded, diagnostics))
                .orElse(expanded);
        if (inherited.isEmpty() && written == asWritten && saysOnlyValues(written)) {
            return section.merging().settle(written, written.withModifier(Modifier.NONE), complete, diagnostics);
        }
        boolean fresh = written.modifier() == Modifier.REPLACE || section.is(Trait.WHOLE);
        Node empty = new Node(
                section,
                Modifier.NONE,
                written.name(),
                Optional.empty(),
                written.values(),
                inherited.map(node -> node.children(CommonSchema.INSTEAD_OF)).orElse(List.of()),
                List.of(),
                written.places(),
                false);
        boolean includes = section.included().isPresent() && !written.values().isEmpty();
        if (inherited.isPresent() && (includes || fresh && written.name().isEmpty())) {
            steps.add(new InheritanceTrace.Discarded(layer, written, address()));
        }
        Node base = includes
                ? include(section, empty)
                : inherited.filter(node -> !fresh).orElse(empty);

        InsteadOfClauses successions = new InsteadOfClauses(base, written, diagnostics);
        base = successions.carryOut(complete);
        MergingStatements children =
                new MergingStatements(section.merging().prepare(base, written, complete, diagnostics), diagnostics);
        DiscardedChanges.checkRemovals(asWritten, diagnostics);
        for (Node child : StatementOrder.ofMerging(written.children())) {
            if (child.member().is(Trait.OPERATION)) {
                continue;
            }
            if (child.isRemoval()) {
                if (!successions.hasCarriedOut(child)) {
                    children.remove(child, complete && !removed.contains(child.key()));
                }
                removed.add(child.key());
            } else if (child.member() instanceof Section) {
                path.add(child.key());
                children.put(overlay(children.get(child.key()), child));
                path.remove(path.size() - 1);
            } else {
                children.put(child);
            }
        }
        StatementOrder.ofPlacing(written.children())
                .forEach(child -> children.place(child, complete && !written.damaged()));

        // An element stands where it was declared. A block stands where it was last changed, which is the likelier
        // cause of a mistake.
        Places places = section.is(Trait.NAMED) ? base.places() : written.places();
        List<Literal> allows =
                written.allows().isEmpty() ? base.allows() : MoreLists.concat(base.allows(), written.allows());
        Node merged = new Node(
                section,
                Modifier.NONE,
                base.name(),
                written.label().or(base::label),
                base.values(),
                children.list(),
                allows,
                places,
                base.damaged() || written.damaged());
        return section.merging().settle(written, merged, complete, diagnostics);
    }

    /** Whether a block gives each of its properties once and does no more, so that alone it merges to itself. */
    private static boolean saysOnlyValues(Node block) {
        for (Node child : block.children()) {
            Member member = child.member();
            if (member instanceof Section
                    || child.isRemoval()
                    || member.is(Trait.OPERATION)
                    || member.is(Trait.REPEATABLE)
                    || member.is(Trait.ROW)
                    || child.places().isShared()) {
                return false;
            }
        }
        return block.values().isEmpty();
    }

    private Address address() {
        return new Address(List.copyOf(path));
    }

    /** What a declaration inherits is visible in it, so a name may also be one that an ancestor has included. */
    private Node include(Section section, Node empty) {
        Section kind = section.included().orElseThrow();
        Literal name = empty.values().get(0);
        Optional<Declaration> part =
                inheritedPart(kind, name.text()).or(() -> linker.find(layer.source(), kind, name, diagnostics));
        if (part.isEmpty()) {
            return empty.damagedIf(true);
        }
        Merged included = parts.apply(part.get());
        Address address = address();
        steps.add(new InheritanceTrace.Linked(name, part.get(), address));
        included.lineage().steps().forEach(step -> steps.add(step.below(address)));
        contributors.addAll(included.contributors());
        diagnostics.addAll(included.diagnostics());
        Node content = included.node();
        return empty.withChildren(content.children())
                .withAllows(content.allows())
                .damagedIf(content.damaged() || !included.whole());
    }

    private Optional<Declaration> inheritedPart(Section kind, String name) {
        if (!whole || !linker.candidates(layer.source(), kind, name).isEmpty()) {
            return Optional.empty();
        }
        return linker.parentsOf(layer)
                .flatMap(parent -> parts.apply(parent).contributors().stream())
                .filter(known -> known.kind() == kind && known.name().equals(name))
                .findFirst();
    }
}

package org.cws.dsl.compiler;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.cws.dsl.diagnostic.Diagnostic;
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
    /** How things stand after some ancestors. Variants that begin with the same ones can go on from here. */
    record Stage(
            Declaration layer,
            boolean complete,
            boolean whole,
            Node merged,
            List<Declaration> contributors,
            List<Node.Key> removed,
            List<InheritanceTrace.Step> steps,
            List<Diagnostic> diagnostics) {}

    private final Linker linker;
    private final Function<Declaration, Merged> parts;
    private final List<Stage> stages;
    private final Diagnostics found = new Diagnostics();
    private final Set<Declaration> contributors = new LinkedHashSet<>();
    private final Set<Node.Key> removed = new HashSet<>();
    private final List<InheritanceTrace.Step> steps = new ArrayList<>();
    private final List<Node.Key> path = new ArrayList<>();
    private Declaration layer;

    /** Those of the layer. */
    private Diagnostics diagnostics;

    private boolean complete;
    private boolean whole;

    /** The function gives the merged form of another declaration. The stages are those of any earlier merge. */
    Inheritance(Linker linker, Function<Declaration, Merged> parts, List<Stage> earlier) {
        this.linker = linker;
        this.parts = parts;
        stages = new ArrayList<>(earlier);
    }

    Merged merge(Declaration declaration) {
        Diagnostics all = new Diagnostics();
        AncestorOrder ancestry = new AncestorOrder(declaration, linker, all);
        whole = ancestry.isWhole();
        complete = whole && !declaration.isAbstract();
        List<Declaration> layers = List.copyOf(ancestry.layers());
        Optional<Node> merged = resume(layers);
        for (int next = stages.size(); next < layers.size(); next++) {
            merged = Optional.of(lay(layers.get(next), merged));
            if (next + 1 < layers.size()) {
                stages.add(stage(merged.get()));
            }
        }
        Node own = declaration.node();
        Node node = merged.orElseThrow()
                .withModifier(own.modifier())
                .withName(own.name().orElseThrow())
                .withPlaces(own.places());
        all.addAll(found.list());
        InheritanceTrace trace =
                new InheritanceTrace(MoreLists.<InheritanceTrace.Step>concat(List.copyOf(ancestry.links()), steps));
        return new Merged(node, contributors, whole, trace, all.list());
    }

    /** One for each ancestor of the declaration that was merged. */
    List<Stage> stages() {
        return stages;
    }

    /** Keeps the earlier stages that these layers begin with, and goes on from the last of them. */
    private Optional<Node> resume(List<Declaration> layers) {
        int shared = 0;
        while (shared < Math.min(stages.size(), layers.size()) && fits(stages.get(shared), layers.get(shared))) {
            shared++;
        }
        stages.subList(shared, stages.size()).clear();
        if (stages.isEmpty()) {
            return Optional.empty();
        }
        Stage last = stages.get(shared - 1);
        contributors.addAll(last.contributors);
        removed.addAll(last.removed);
        steps.addAll(last.steps);
        found.addAll(last.diagnostics);
        return Optional.of(last.merged);
    }

    private boolean fits(Stage stage, Declaration next) {
        return stage.layer.equals(next) && stage.complete == complete && stage.whole == whole;
    }

    private Stage stage(Node merged) {
        return new Stage(
                layer,
                complete,
                whole,
                merged,
                List.copyOf(contributors),
                List.copyOf(removed),
                List.copyOf(steps),
                found.list());
    }

    private Node lay(Declaration next, Optional<Node> inherited) {
        layer = next;
        diagnostics = new Diagnostics();
        contributors.add(layer);
        Node merged = overlay(inherited, layer.node());
        steps.add(new InheritanceTrace.Applied(layer, Address.TOP));
        found.addAll(diagnostics.list());
        return merged;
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

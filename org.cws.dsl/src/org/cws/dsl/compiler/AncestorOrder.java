package org.cws.dsl.compiler;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.io.Limits;
import org.cws.dsl.schema.Address;
import org.cws.dsl.tree.Literal;

/** Lines up a declaration's ancestors: each once, depth first and left to right, and then the declaration itself. */
final class AncestorOrder {
    private record Step(Declaration from, Literal parent) {}

    private final Linker linker;
    private final Diagnostics diagnostics;
    private final Set<Declaration> layers = new LinkedHashSet<>();
    private final List<Step> trail = new ArrayList<>();
    private final List<InheritanceTrace.Linked> links = new ArrayList<>();
    private boolean whole = true;

    AncestorOrder(Declaration declaration, Linker linker, Diagnostics diagnostics) {
        this.linker = linker;
        this.diagnostics = diagnostics;
        visit(declaration);
    }

    Set<Declaration> layers() {
        return layers;
    }

    /** Each name after 'extends' and what it means. */
    List<InheritanceTrace.Linked> links() {
        return links;
    }

    /** Whether every ancestor was found. */
    boolean isWhole() {
        return whole;
    }

    private void visit(Declaration declaration) {
        for (Literal name : declaration.parents()) {
            Optional<Declaration> parent = linker.find(declaration.source(), declaration.kind(), name, diagnostics);
            whole &= parent.isPresent();
            parent.ifPresent(found -> links.add(new InheritanceTrace.Linked(name, found, Address.TOP)));
            if (parent.isPresent() && !layers.contains(parent.get())) {
                trail.add(new Step(declaration, name));
                enter(parent.get());
                trail.remove(trail.size() - 1);
            }
        }
        layers.add(declaration);
    }

    private void enter(Declaration parent) {
        int circleStart = trail.stream().map(Step::from).toList().indexOf(parent);
        if (circleStart >= 0) {
            diagnostics.add(circle(new ArrayList<>(trail.subList(circleStart, trail.size()))));
            whole = false;
        } else if (trail.size() > Limits.EXTENDS_DEPTH) {
            diagnostics.add(LanguageCodes.TOO_LARGE.at(
                    trail.get(0).parent.span(),
                    "this chain of 'extends' is longer than the limit of " + Limits.EXTENDS_DEPTH));
            layers.add(parent);
            whole = false;
        } else {
            visit(parent);
        }
    }

    /** Every declaration in a circle finds it, so all tell it from the same one. */
    private static Diagnostic circle(List<Step> steps) {
        Step first = Collections.min(
                steps,
                Comparator.comparing((Step step) -> step.from.source().path())
                        .thenComparingInt(step -> step.parent.span().start()));
        Collections.rotate(steps, -steps.indexOf(first));
        String route = steps.stream().map(step -> step.parent.text()).collect(Collectors.joining(" -> "));
        return LanguageCodes.EXTENDS_CYCLE
                .at(
                        first.parent.span(),
                        first.from + " extends itself, so it has nothing to start from: " + first.from.name() + " -> "
                                + route)
                .related(steps.get(steps.size() - 1).parent.span(), "this closes the circle");
    }
}

package org.cws.dsl.compiler;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Node;

/**
 * A declaration with all that it inherits and includes.
 *
 * @param contributors the declarations that it was made from, itself among them
 * @param whole whether all of them were found
 * @param lineage how they were laid over each other
 * @param diagnostics the mistakes that merging showed
 */
public record Merged(
        Node node,
        Set<Declaration> contributors,
        boolean whole,
        InheritanceTrace lineage,
        List<Diagnostic> diagnostics) {
    /** Every name in it and what that stands for, in the order in which they apply: a first declaration comes first. */
    public List<NameOccurrence> mentions() {
        return NameOccurrences.in(this);
    }

    /** The declaration in which a part of it is written. */
    public Optional<Declaration> author(Span span) {
        return contributors.stream()
                .filter(declaration -> declaration.contains(span))
                .findFirst();
    }
}

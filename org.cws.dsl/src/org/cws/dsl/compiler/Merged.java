package org.cws.dsl.compiler;

import java.util.List;
import java.util.Set;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.tree.Node;

/**
 * A declaration with all that it inherits and includes.
 *
 * @param contributors the declarations that it was made from, itself among them
 * @param whole whether all of them were found
 * @param diagnostics the mistakes that merging showed
 */
public record Merged(Node node, Set<Declaration> contributors, boolean whole, List<Diagnostic> diagnostics) {}

package org.cws.dsl.ide.names;

import org.cws.dsl.text.Span;

/**
 * A place that names a declaration or an element.
 *
 * @param declares whether it declares or restates it
 */
public record Reference(Span span, boolean declares) {}

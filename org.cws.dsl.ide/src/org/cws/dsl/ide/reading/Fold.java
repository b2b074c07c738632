package org.cws.dsl.ide.reading;

import org.cws.dsl.text.Span;

/** A block or comment of several lines, from its heading to its end. */
public record Fold(Span span, boolean comment) {}

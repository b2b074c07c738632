package org.cws.dsl.ide.names;

import org.cws.dsl.text.Span;

/** A name or path, and the place that it leads to. */
public record Link(Span origin, Span target) {}

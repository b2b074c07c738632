package org.cws.dsl.ide.reading;

import org.cws.dsl.text.Span;

/** A token and how to show it. */
public record Highlight(Span span, Style style) {}

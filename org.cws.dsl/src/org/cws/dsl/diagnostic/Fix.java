package org.cws.dsl.diagnostic;

import java.util.List;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;

/** A change to sources that mends a diagnostic. */
public record Fix(String title, List<TextEdit> edits) implements Diagnostic.Fact {
    public Fix(String title, Span span, String replacement) {
        this(title, List.of(new TextEdit(span, replacement)));
    }

    public static Fix replacing(Span span, String replacement) {
        return new Fix("Change to " + replacement, span, replacement);
    }
}

package org.cws.dsl.diagnostic;

import java.util.List;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;

/** A change to sources that mends a diagnostic. */
public record Fix(String title, List<TextEdit> edits) {
    public static Fix replacing(Span span, String replacement) {
        return new Fix("Change to " + replacement, List.of(new TextEdit(span, replacement)));
    }
}

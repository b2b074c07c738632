package org.cws.dsl.text;

import java.util.Comparator;
import java.util.List;

/** Replaces a span with other text. */
public record TextEdit(Span span, String replacement) {
    /** Applies edits that do not overlap to the text that their spans refer to. */
    public static String apply(String text, List<TextEdit> edits) {
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (TextEdit edit : edits.stream()
                .sorted(Comparator.comparingInt(e -> e.span.start()))
                .toList()) {
            result.append(text, copied, edit.span.start()).append(edit.replacement);
            copied = edit.span.end();
        }
        return result.append(text, copied, text.length()).toString();
    }
}

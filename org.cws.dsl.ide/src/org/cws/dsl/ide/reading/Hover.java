package org.cws.dsl.ide.reading;

import java.util.List;
import org.cws.dsl.text.Span;

/** What there is to know of a word, in plain text. */
public record Hover(Span span, String title, List<String> paragraphs, List<Fact> facts) {
    /** One line, such as "Default" and "11%". */
    public record Fact(String label, String text) {}
}

package org.cws.dsl.tree;

import org.cws.dsl.text.Span;

/**
 * Where the parts of a statement stand in its source.
 *
 * @param whole from its first {@code @allow} to its last value or brace
 * @param keyword its keyword; where it has none, its first word or value
 * @param body its braces and what they hold; empty, at the end of the statement, where it has none
 * @param names the list in {@code city Paducah, Lexington}; empty unless the statement speaks of several elements
 */
public record Places(Span whole, Span keyword, Span body, Span names) {
    public static final Places NOWHERE = at(Span.NOWHERE);

    public static Places at(Span span) {
        return new Places(span, span, span.after(), span.after());
    }

    /** Whether other elements stand in the same text, so that an edit for one alone must not be made there. */
    public boolean isShared() {
        return names.length() > 0;
    }

    public boolean hasBody() {
        return body.length() > 0;
    }
}

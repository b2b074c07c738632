package org.cws.dsl.tree;

import org.cws.dsl.text.Span;

/**
 * Where the parts of a statement stand in its source.
 *
 * @param whole from its first {@code @allow} to its last value or brace
 * @param keyword its keyword; where it has none, its first word or value
 * @param body its braces and what they hold; empty, at the end of the statement, where it has none
 */
public record Places(Span whole, Span keyword, Span body) {
    public static final Places NOWHERE = at(Span.NOWHERE);

    public static Places at(Span span) {
        return new Places(span, span, span.after());
    }

    public boolean hasBody() {
        return body.length() > 0;
    }
}

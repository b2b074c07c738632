package org.cws.dsl.syntax;

import org.cws.dsl.text.Span;

/**
 * A word, number, text, mark or comment of a source.
 *
 * @param startsLine whether only space precedes it on its line
 */
public record Token(Kind kind, String text, Span span, boolean startsLine) {

    /** The terminals of the grammar. */
    public enum Kind {
        /** A word that is no keyword of the grammar. */
        NAME,
        KEYWORD,
        DIGITS,
        SIGN,
        STRING,
        HASH,
        MARK,
        COMMENT,
        /** A stray character, or a text or comment that is never closed. */
        INVALID
    }

    public boolean isWord() {
        return kind == Kind.NAME || kind == Kind.KEYWORD;
    }

    /** Whether it is this keyword or mark. */
    public boolean is(String literal) {
        return (kind == Kind.KEYWORD || kind == Kind.MARK) && text.equals(literal);
    }
}

package org.cws.dsl.assist;

import org.cws.dsl.text.Span;

/**
 * Something that may be written at the caret.
 *
 * @param detail its facts, to show beside the label
 * @param replaced the word that is being typed, which the snippet replaces
 */
public record Proposal(String label, Kind kind, String detail, String help, Span replaced, Snippet snippet) {
    /** What a proposal is, for its icon. */
    public enum Kind {
        KEYWORD,
        PROPERTY,
        BLOCK,
        TEMPLATE,
        NAME,
        VALUE,
        UNIT,
        FILE,
        CODE,
        COLOUR
    }

    /** Whether it is still meant when the word has become these letters. */
    public boolean fits(String typed) {
        return LabelMatch.fits(label, typed);
    }
}

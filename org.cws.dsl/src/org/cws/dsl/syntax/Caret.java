package org.cws.dsl.syntax;

import java.util.List;
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.SourceText;

/**
 * What may be written at a place in a source, however unfinished the text before it.
 *
 * @param block the kind of block that the place is in
 * @param brace the offset at which that block opens, or -1 for the file itself
 * @param tokens the tokens before the place, which each expectation's progress counts
 */
public record Caret(Section block, int brace, List<Expectation> expectations, List<Token> tokens) {
    /** Looks at the tokens that end at or before the offset, so pass the start of a word that is being typed. */
    public static Caret at(SourceText text, int offset, Section file) {
        return SyntaxWalk.upTo(text, offset, file);
    }

    /** Whether an expectation begins a statement rather than carrying one on. */
    public boolean begins(Expectation expectation) {
        return expectation.progress().start() == tokens.size();
    }
}

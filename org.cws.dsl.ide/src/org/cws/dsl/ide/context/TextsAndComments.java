package org.cws.dsl.ide.context;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.syntax.Token;
import org.cws.dsl.tree.Quoting;

/** Tells where an offset is in a quoted text or a comment, in which brackets and words mean nothing. */
public final class TextsAndComments {
    private TextsAndComments() {}

    /** The text or comment that a character typed at the offset would become part of. */
    public static Optional<Token> around(List<Token> tokens, int offset) {
        return tokens.stream()
                .filter(token -> token.span().start() < offset && token.span().touches(offset))
                .filter(token -> isOpenEnded(token)
                        || offset < token.span().end()
                                && (token.kind() == Token.Kind.COMMENT || token.kind() == Token.Kind.STRING))
                .findFirst();
    }

    private static boolean isOpenEnded(Token token) {
        String text = token.text();
        return text.startsWith("//")
                || token.kind() == Token.Kind.INVALID
                        && (text.startsWith("/*") || text.startsWith("\"") || Quoting.isCurlyQuote(text.charAt(0)));
    }
}

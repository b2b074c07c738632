package org.cws.dsl.printing;

import java.util.List;
import java.util.Set;
import org.cws.dsl.syntax.Token;

/** Decides how much space stands between two tokens of a line. */
record TokenSpacing(List<Token> tokens, StatementStarts starts) {
    private static final Set<String> CLINGS_LEFT = Set.of(",", ")", "%", ":", ".", "..", "/");
    private static final Set<String> CLINGS_RIGHT = Set.of("(", "@", ".", "..", "/");

    String before(int index) {
        Token previous = tokens.get(index - 1);
        Token token = tokens.get(index);
        if (isComment(previous) || isComment(token) || previous.is("{")) {
            return " ";
        }
        if (starts.beginsStatement(token) || beginsLaterPair(index)) {
            return "  ";
        }
        return cling(previous, token) || continuesValue(previous, token) ? "" : " ";
    }

    /** The 6 in {@code 1: 8  6: 4}. */
    private boolean beginsLaterPair(int index) {
        return index > 2
                && index + 1 < tokens.size()
                && tokens.get(index - 2).is(":")
                && tokens.get(index + 1).is(":");
    }

    private static boolean cling(Token previous, Token token) {
        boolean call = token.is("(") && (previous.is("rgb") || previous.is("allow"));
        return call
                || previous.kind() == Token.Kind.SIGN
                || CLINGS_LEFT.contains(token.text())
                || CLINGS_RIGHT.contains(previous.text());
    }

    /** A time, odds or a hyphenated code stays in one piece if it was written so. */
    private boolean continuesValue(Token previous, Token token) {
        boolean touching = previous.span().end() == token.span().start();
        return touching && !starts.beginsCell(token) && (previous.is(":") || token.kind() == Token.Kind.SIGN);
    }

    static boolean isComment(Token token) {
        return token.kind() == Token.Kind.COMMENT;
    }
}

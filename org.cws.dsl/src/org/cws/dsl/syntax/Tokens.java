package org.cws.dsl.syntax;

import java.util.ArrayList;
import java.util.List;
import org.antlr.runtime.ANTLRStringStream;
import org.antlr.runtime.CommonToken;
import org.cws.dsl.parser.antlr.internal.InternalCwsLexer;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Quoting;

/** Cuts any text into tokens, with the lexer that the parser uses. */
public final class Tokens {
    private Tokens() {}

    /** All tokens, comments included. */
    public static List<Token> of(SourceText source) {
        InternalCwsLexer lexer = new InternalCwsLexer(new ANTLRStringStream(source.content()));
        List<Token> tokens = new ArrayList<>();
        boolean startsLine = true;
        for (CommonToken token = (CommonToken) lexer.nextToken();
                token.getType() != InternalCwsLexer.EOF;
                token = (CommonToken) lexer.nextToken()) {
            Span span = source.span(token.getStartIndex(), token.getStopIndex() + 1);
            String text = span.text();
            if (token.getType() == InternalCwsLexer.RULE_WS) {
                startsLine |= text.indexOf('\n') >= 0 || text.indexOf('\r') >= 0;
            } else {
                tokens.add(new Token(kind(token.getType(), text), text, span, startsLine));
                startsLine = false;
            }
        }
        return tokens;
    }

    /** The tokens that carry meaning. */
    public static List<Token> withoutComments(SourceText source) {
        return of(source).stream()
                .filter(token -> token.kind() != Token.Kind.COMMENT)
                .toList();
    }

    private static Token.Kind kind(int type, String text) {
        return switch (type) {
            case InternalCwsLexer.RULE_ID -> Token.Kind.NAME;
            case InternalCwsLexer.RULE_INT -> Token.Kind.DIGITS;
            case InternalCwsLexer.RULE_SIGN -> Token.Kind.SIGN;
            case InternalCwsLexer.RULE_STRING -> Quoting.isComplete(text) ? Token.Kind.STRING : Token.Kind.INVALID;
            case InternalCwsLexer.RULE_HASH -> Token.Kind.HASH;
            case InternalCwsLexer.RULE_ML_COMMENT, InternalCwsLexer.RULE_SL_COMMENT -> Token.Kind.COMMENT;
            case InternalCwsLexer.RULE_ANY_OTHER, InternalCwsLexer.RULE_NO_CHARACTER, CommonToken.INVALID_TOKEN_TYPE ->
                Token.Kind.INVALID;
            default -> Character.isLetter(text.charAt(0)) ? Token.Kind.KEYWORD : Token.Kind.MARK;
        };
    }
}

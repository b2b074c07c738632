package org.cws.dsl.syntax;

import org.antlr.runtime.CommonTokenStream;
import org.antlr.runtime.Token;
import org.antlr.runtime.TokenSource;
import org.cws.dsl.parser.antlr.internal.InternalCwsLexer;

/** The tokens without space and comments. ANTLR's own stream would cut up the whole text for a parse that stops early. */
final class LazyTokenStream extends CommonTokenStream {
    LazyTokenStream(TokenSource lexer) {
        super(lexer);
        p = 0;
    }

    @Override
    public Token LT(int ahead) {
        int index = ahead > 0 ? p + ahead - 1 : p + ahead;
        while (tokens.size() <= index) {
            Token next = tokenSource.nextToken();
            switch (next.getType()) {
                case Token.EOF -> {
                    return next;
                }
                case InternalCwsLexer.RULE_WS, InternalCwsLexer.RULE_ML_COMMENT, InternalCwsLexer.RULE_SL_COMMENT -> {}
                default -> keep(next);
            }
        }
        return index < 0 ? null : get(index);
    }

    @Override
    public void consume() {
        if (LA(1) != Token.EOF) {
            p++;
        }
    }

    @SuppressWarnings("unchecked") // ANTLR's list is raw.
    private void keep(Token token) {
        tokens.add(token);
    }
}

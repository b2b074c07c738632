package org.cws.dsl.syntax;

import java.util.Arrays;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.CommonTokenStream;
import org.antlr.runtime.Token;
import org.antlr.runtime.TokenSource;

/** Reads tokens as they are needed. ANTLR's own stream would cut up the whole text for a parse that stops early. */
final class LazyTokenStream extends CommonTokenStream {
    private Token[] read = new Token[64];
    private int count;

    LazyTokenStream(TokenSource lexer) {
        super(lexer);
        p = 0;
    }

    @Override
    public int LA(int ahead) {
        return ((CommonToken) LT(ahead)).getType();
    }

    @Override
    public Token LT(int ahead) {
        int index = ahead > 0 ? p + ahead - 1 : p + ahead;
        return index >= count ? readUpTo(index) : index < 0 ? null : read[index];
    }

    private Token readUpTo(int index) {
        while (count <= index) {
            Token next = tokenSource.nextToken();
            if (next.getType() == Token.EOF) {
                return next;
            }
            if (count == read.length) {
                read = Arrays.copyOf(read, 2 * count);
            }
            read[count++] = next;
        }
        return read[index];
    }

    @Override
    public void consume() {
        if (LA(1) != Token.EOF) {
            p++;
        }
    }
}

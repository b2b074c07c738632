package org.cws.dsl.syntax;

import java.util.Arrays;
import org.antlr.runtime.ANTLRStringStream;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.CommonTokenStream;
import org.antlr.runtime.RecognitionException;
import org.antlr.runtime.Token;
import org.cws.dsl.parser.antlr.internal.InternalCwsLexer;

/**
 * The tokens that the parser reads, without space and comments. The first batch is cut at once, which a command does
 * while the grammar still loads. ANTLR's own stream would cut up all of a huge text for a parse that stops early.
 */
final class ParserInput extends CommonTokenStream {
    private static final int BATCH = 200_000;

    private CommonToken[] read = new CommonToken[1024];
    private int count;

    ParserInput(String text) {
        super(new InternalCwsLexer(new ANTLRStringStream(text)) {
            @Override
            public void mTokens() throws RecognitionException {
                super.mTokens();
                if (state.type == RULE_WS || state.type == RULE_ML_COMMENT || state.type == RULE_SL_COMMENT) {
                    skip();
                }
            }
        });
        p = 0;
        readPast(0);
    }

    @Override
    public int LA(int ahead) {
        return LT(ahead).getType();
    }

    @Override
    public CommonToken LT(int ahead) {
        int index = ahead > 0 ? p + ahead - 1 : p + ahead;
        return index >= count ? readPast(index) : index < 0 ? null : read[index];
    }

    private CommonToken readPast(int index) {
        boolean more = true;
        while (more && count <= index + BATCH) {
            more = readOne();
        }
        return index < count ? read[index] : (CommonToken) Token.EOF_TOKEN;
    }

    private boolean readOne() {
        CommonToken next = (CommonToken) tokenSource.nextToken();
        if (next.getType() == Token.EOF) {
            return false;
        }
        if (count == read.length) {
            read = Arrays.copyOf(read, 2 * count);
        }
        read[count++] = next;
        return true;
    }

    @Override
    public void consume() {
        if (LA(1) != Token.EOF) {
            p++;
        }
    }
}

package org.cws.dsl.ide.typing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.syntax.Token;
import org.cws.dsl.syntax.Tokens;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;

/** Pairs braces and parentheses, leaving out those in texts and comments. */
public final class Brackets {
    /** The offsets of two brackets that belong together. */
    public record Pair(int open, int close) {}

    private Brackets() {}

    /** The pair of the bracket just before an offset or else just behind it. */
    public static Optional<Pair> at(String text, int offset) {
        List<Pair> pairs = pairs(Tokens.of(new SourceText(Span.NOWHERE.path(), text)));
        return Stream.of(offset - 1, offset)
                .flatMap(place -> pairs.stream().filter(pair -> pair.open == place || pair.close == place))
                .findFirst();
    }

    /** How many more of a bracket are opened than closed. */
    static int surplus(List<Token> tokens, String open, String close) {
        return tokens.stream()
                .mapToInt(token -> token.is(open) ? 1 : token.is(close) ? -1 : 0)
                .sum();
    }

    private static List<Pair> pairs(List<Token> tokens) {
        List<Pair> pairs = new ArrayList<>();
        Deque<Integer> braces = new ArrayDeque<>();
        Deque<Integer> parentheses = new ArrayDeque<>();
        for (Token token : tokens) {
            Deque<Integer> open = token.is("{") || token.is("}") ? braces : parentheses;
            if (token.is("{") || token.is("(")) {
                open.push(token.span().start());
            } else if ((token.is("}") || token.is(")")) && !open.isEmpty()) {
                pairs.add(new Pair(open.pop(), token.span().start()));
            }
        }
        return pairs;
    }
}

package org.cws.dsl.syntax;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.syntax.Expectation.Progress;
import org.cws.dsl.syntax.Expectation.Role;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Trait;

/**
 * A value that is written as it would be outside this language, so that the grammar stumbles in the middle of it.
 *
 * @param statement the index of the first token of its property
 * @param end the index of the token after it
 */
record MiswrittenValue(int statement, int end, Diagnostic diagnostic) {

    /** Looks at the value that the failing token is in or follows. The states are those before each token. */
    static Optional<MiswrittenValue> around(int failure, List<Token> tokens, Map<Integer, GrammarState> states) {
        for (int start = failure; states.containsKey(start); start--) {
            Optional<Progress> opened = opening(start, states);
            if (opened.isPresent() && opened.get().subject().orElseThrow() instanceof Property<?> property) {
                boolean continues = states.get(failure).continuations().stream()
                        .anyMatch(expected -> expected.words().contains(","));
                Optional<MiswrittenValue> slip =
                        continues && tokens.get(failure).isWord()
                                ? Optional.empty()
                                : longest(property, start, failure, tokens, states.get(start));
                if (slip.isPresent() || !property.is(Trait.IMPLICIT)) {
                    return slip;
                }
            }
            if (tokens.get(start).startsLine()) {
                break;
            }
        }
        return Optional.empty();
    }

    /** The statement whose first value would be the token at an index. */
    private static Optional<Progress> opening(int index, Map<Integer, GrammarState> states) {
        return valuesDue(states.get(index))
                .filter(progress -> !states.containsKey(index - 1)
                        || progress.start() == index
                        || valuesDue(states.get(index - 1)).noneMatch(progress::equals))
                .findFirst();
    }

    private static Stream<Progress> valuesDue(GrammarState state) {
        return state.expectations().stream()
                .filter(expected -> expected.role() == Role.VALUE)
                .map(Expectation::progress);
    }

    private static Optional<MiswrittenValue> longest(
            Property<?> property, int start, int failure, List<Token> tokens, GrammarState state) {
        int limit = failure + 1;
        while (limit < tokens.size() && !endsValue(tokens, limit, state.section())) {
            limit++;
        }
        for (int end = limit; end > failure && !endsValue(tokens, failure, state.section()); end--) {
            Span written = tokens.get(start).span().through(tokens.get(end - 1).span());
            Optional<Diagnostic> slip = property.miswrittenAt(written, LanguageCodes.SYNTAX);
            if (slip.isPresent() && (end == limit || tokens.get(end).span().start() > written.end())) {
                return Optional.of(
                        new MiswrittenValue(property.is(Trait.IMPLICIT) ? start : start - 1, end, slip.get()));
            }
        }
        return Optional.empty();
    }

    /** Two spaces before a keyword set it off from a sentence that happens to hold the word. */
    private static boolean endsValue(List<Token> tokens, int index, Section block) {
        Token token = tokens.get(index);
        return token.startsLine()
                || token.is("{")
                || token.is("}")
                || block.member(token.text()).isPresent()
                        && token.span().start() - tokens.get(index - 1).span().end() > 1;
    }
}

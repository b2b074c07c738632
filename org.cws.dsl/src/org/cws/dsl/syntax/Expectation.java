package org.cws.dsl.syntax;

import java.util.Optional;
import java.util.Set;
import org.cws.dsl.tree.Member;

/**
 * One thing that the grammar accepts next.
 *
 * @param words the keywords or marks that are accepted
 * @param terminal the kind of token that is accepted besides; NAME where any word may stand
 * @param progress how far the statement has come
 */
public record Expectation(Role role, Set<String> words, Optional<Token.Kind> terminal, Progress progress) {

    /** What the next token would be in its statement. */
    public enum Role {
        ALLOW,
        MODIFIER,
        KEYWORD,
        /** The keyword of a clause in a heading. */
        CLAUSE,
        NAME,
        LABEL,
        VALUE,
        UNIT,
        /** The opening brace. */
        BODY,
        /** A word or mark between the other parts. */
        FILLER
    }

    /**
     * A statement that is being read.
     *
     * @param start the index of its first token
     * @param member what it is, once its keyword or first value has told
     * @param clause the clause of its heading that is being read
     */
    public record Progress(int start, String modifier, Optional<Member> member, Optional<Member> clause) {
        /** The property or block that the next value belongs to. */
        public Optional<Member> subject() {
            return clause.or(() -> member);
        }

        Progress startingAt(int token) {
            return new Progress(token, modifier, member, clause);
        }
    }

    public boolean acceptsAnyWord() {
        return terminal.equals(Optional.of(Token.Kind.NAME));
    }

    /** The same in a statement that begins at another token. */
    Expectation startingAt(int token) {
        return new Expectation(role, words, terminal, progress.startingAt(token));
    }

    boolean matches(Token token) {
        boolean literal = token.kind() == Token.Kind.KEYWORD || token.kind() == Token.Kind.MARK;
        return literal ? words.contains(token.text()) : terminal.equals(Optional.of(token.kind()));
    }
}

package org.cws.dsl.syntax;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cws.dsl.text.SourceText;

/** The changes that make a flawed text parse. They move nothing, so that offsets stay true. */
final class SyntaxRepairs {
    private final List<Token> tokens;
    private final char[] text;
    private final StringBuilder appended = new StringBuilder();
    private final List<Integer> damage = new ArrayList<>();
    private final Map<Integer, Integer> insertedBefore = new HashMap<>();

    SyntaxRepairs(SourceText source, List<Token> tokens) {
        this.tokens = tokens;
        this.text = source.content().toCharArray();
    }

    /** Blanks the tokens from one index up to another. */
    void leaveOut(int from, int to) {
        markDamaged(from);
        blank(from, to);
    }

    /** Blanks tokens that say nothing, so that their block stays whole. */
    void blank(int from, int to) {
        for (Token token : tokens.subList(from, to)) {
            Arrays.fill(text, token.span().start(), token.span().end(), ' ');
        }
    }

    /** Hides a keyword from the parser. A word's text is taken from the source, so it keeps its spelling. */
    void makeName(int token) {
        text[tokens.get(token).span().start()] = '_';
    }

    void markDamaged(int token) {
        damage.add(token < tokens.size() ? tokens.get(token).span().start() : text.length);
    }

    /** Puts a brace into the space before a token, if there is room. */
    void insert(char brace, int before) {
        if (before == tokens.size()) {
            appended.append('\n').append(brace);
            return;
        }
        int gap = tokens.get(before - 1).span().end();
        int end = tokens.get(before).span().start();
        int place = gap + insertedBefore.merge(before, 1, Integer::sum) - 1;
        if (place < end) {
            Arrays.fill(text, place, end, ' ');
            text[place] = brace;
        }
    }

    String text() {
        return new String(text) + appended;
    }

    List<Integer> damage() {
        return damage;
    }
}

package org.cws.dsl.tree;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;

/** An entry of the schema: something that can stand in a block. Its fluent methods are for use while it is declared. */
public abstract class Member {
    private final String keyword;
    private final String firstWord;
    private final String help;
    private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
    private final Set<PrintHint> hints = EnumSet.noneOf(PrintHint.class);

    protected Member(String keyword, String help) {
        this.keyword = keyword;
        this.firstWord = keyword.split(" ")[0];
        this.help = help;
    }

    /** Its word, or words as in "fire table". An implicit member has one too, for messages. */
    public final String keyword() {
        return keyword;
    }

    public final String firstWord() {
        return firstWord;
    }

    /** What a sentence calls it. */
    public String noun() {
        return keyword;
    }

    /** What it does in play. */
    public final String help() {
        return help;
    }

    public final boolean is(Trait trait) {
        return traits.contains(trait);
    }

    public final boolean is(PrintHint hint) {
        return hints.contains(hint);
    }

    protected final void addHints(PrintHint... added) {
        hints.addAll(Arrays.asList(added));
    }

    protected final void addTraits(Trait... added) {
        traits.addAll(Arrays.asList(added));
    }

    @Override
    public final String toString() {
        return keyword;
    }
}

package org.cws.dsl.schema;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;

/** The one description of something that can stand in a block. Its fluent methods are for use while it is declared. */
public abstract sealed class Member permits Property, Section {
    private final String keyword;
    private final String firstWord;
    private final String help;
    private final Set<Trait> traits = EnumSet.noneOf(Trait.class);

    Member(String keyword, String help) {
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

    /** What it does in play. */
    public final String help() {
        return help;
    }

    public final boolean is(Trait trait) {
        return traits.contains(trait);
    }

    final void addTraits(Trait... added) {
        traits.addAll(Arrays.asList(added));
    }

    @Override
    public final String toString() {
        return keyword;
    }
}

package org.cws.dsl.syntax;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Trait;

/** Advice on the slips that newcomers make. */
final class SyntaxHints {
    static final String ONLY_A_SPACE = "a value follows its property with only a space between, as in: income 25";

    private SyntaxHints() {}

    /** A mark that other languages use. */
    static Optional<String> forStray(Token token) {
        if (token.kind() == Token.Kind.HASH) {
            return Optional.of("a comment begins with //")
                    .filter(remedy -> token.startsLine() || token.text().length() == 1);
        }
        return Optional.ofNullable(
                switch (token.text()) {
                    case "=" -> ONLY_A_SPACE;
                    case ";", "," -> "only space stands between properties";
                    case "'", "\u2018", "\u2019" ->
                        "a text stands in double quotes, and a name holds only letters, digits and _";
                    default -> null;
                });
    }

    /** A member of the block, but not in this form. */
    static String forMisplaced(Section block, Member member) {
        if (member.is(Trait.IN_HEADING)) {
            return "write it before the '{' of the " + block.keyword();
        }
        return member instanceof Property<?> property && !member.is(Trait.OPERATION)
                ? "write it as in: " + property.sample()
                : member.help();
    }

    /** A word that belongs to a block further in, or that is the unit of the value without a keyword. */
    static Optional<String> forForeign(Section block, String word) {
        if (block.adviceOn(word).isPresent()) {
            return block.adviceOn(word);
        }
        List<String> homes = block.members().stream()
                .filter(member -> member instanceof Section inner
                        && !inner.is(Trait.ROW)
                        && !inner.is(Trait.IMPLICIT)
                        && inner.member(word).isPresent())
                .map(member -> member.keyword() + (member.is(Trait.NAMED) ? " Name" : "") + " { ... }")
                .toList();
        if (!homes.isEmpty()) {
            return Optional.of("it belongs inside " + Wording.anyOf(homes));
        }
        return block.implicit().orElse(null) instanceof Property<?> bare
                        && (bare.keyword().equals(word) || bare.type().units().contains(word))
                ? Optional.of("the " + bare.keyword() + " stands without a word before it, as in: " + bare.sample())
                : Optional.empty();
    }
}

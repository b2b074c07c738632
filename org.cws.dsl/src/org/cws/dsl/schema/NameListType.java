package org.cws.dsl.schema;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/**
 * Names, separated by commas, which are kept as written until what they name is known.
 *
 * @param keyword the keyword of what they name; empty where that depends on the block
 * @param choices the words that may stand in place of a name
 */
public record NameListType(String keyword, String describe, List<String> choices) implements ValueType<List<Literal>> {
    private static final Pattern SHOWN_NAME =
            Pattern.compile("[\"\u201C]\\p{L}[\\p{L}\\d. ]*[\"\u201D]|\\p{Lu}\\p{L}*(?:(?:\\. ?| )\\p{Lu}\\p{L}*)+");

    public static String withCommas(List<Literal> values) {
        return values.stream().map(Literal::spelling).collect(Collectors.joining(", "));
    }

    @Override
    public List<Literal> read(Node statement) {
        return statement.values();
    }

    /** A name in quotes, or in several words as a map shows it: St. Louis. */
    @Override
    public Optional<String> respelt(String written) {
        return SHOWN_NAME.matcher(written).matches()
                ? Optional.of(written.replaceAll("[\"\u201C\u201D. ]", ""))
                : Optional.empty();
    }

    @Override
    public List<Literal> write(List<Literal> value) {
        return value;
    }

    @Override
    public List<Literal> example() {
        return List.of(Literal.word("Name"));
    }

    @Override
    public Optional<String> refersTo() {
        return Optional.of(keyword).filter(word -> !word.isEmpty());
    }

    @Override
    public String spell(List<Literal> values) {
        return withCommas(values);
    }
}

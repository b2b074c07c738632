package org.cws.dsl.schema;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** Names, separated by commas, which are kept as written until what they name is known. */
public final class NameListType extends ValueType<List<Literal>> {

    private static final Pattern SHOWN_NAME =
            Pattern.compile("[\"\u201C]\\p{L}[\\p{L}\\d. ]*[\"\u201D]|\\p{Lu}\\p{L}*(?:(?:\\. ?| )\\p{Lu}\\p{L}*)+");

    /**
     * @param keyword the keyword of what they name; empty where that depends on the block
     * @param choices the words that may stand in place of a name
     */
    public NameListType(String keyword, String description, List<String> choices) {
        super(description, List.of(Literal.word("Name")));
        referTo(keyword);
        offer(choices);
        separateBy(", ");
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
}

package org.cws.dsl.schema;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Quoting;

/** Any text, in quotes. */
public final class QuotedText extends ValueType<String> {
    public static final QuotedText TYPE = new QuotedText();

    private QuotedText() {
        super("a text in double quotes", "text");
    }

    @Override
    public String read(Node statement) throws InvalidValue {
        return NumberReader.single(statement, Literal.Kind.TEXT, this).text();
    }

    @Override
    public Optional<String> respelt(String written) {
        return Optional.of(written)
                .filter(text -> text.chars().noneMatch(c -> c == '"' || Quoting.isCurlyQuote(c)))
                .map(text -> Quoting.quote(text.replaceAll("^['\u2018](.*)['\u2019]$", "$1")));
    }

    @Override
    public List<Literal> write(String value) {
        return List.of(Literal.text(value));
    }
}

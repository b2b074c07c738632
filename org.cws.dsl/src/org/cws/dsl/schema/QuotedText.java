package org.cws.dsl.schema;

import java.util.List;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** Any text, in quotes. */
public enum QuotedText implements ValueType<String> {
    TYPE;

    @Override
    public String read(Node statement) throws InvalidValue {
        return Numbers.single(statement, Literal.Kind.TEXT, this).text();
    }

    @Override
    public List<Literal> write(String value) {
        return List.of(Literal.text(value));
    }

    @Override
    public String describe() {
        return "a text in double quotes";
    }

    @Override
    public String example() {
        return "text";
    }
}

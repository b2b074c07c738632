package org.cws.dsl.games.civilwar.events.schema;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.NumberReader;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** The name of another event. */
enum EventNameType implements ValueType<String> {
    TYPE;

    @Override
    public String read(Node statement) throws InvalidValue {
        return NumberReader.single(statement, Literal.Kind.WORD, this).text();
    }

    @Override
    public List<Literal> write(String name) {
        return List.of(Literal.word(name));
    }

    @Override
    public String describe() {
        return "the name of an event";
    }

    @Override
    public String example() {
        return "Name";
    }

    @Override
    public Optional<String> refersTo() {
        return Optional.of("event");
    }
}

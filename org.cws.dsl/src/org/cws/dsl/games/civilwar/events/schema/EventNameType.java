package org.cws.dsl.games.civilwar.events.schema;

import java.util.List;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.NumberReader;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** The name of another event. */
final class EventNameType extends ValueType<String> {
    static final EventNameType TYPE = new EventNameType();

    private EventNameType() {
        super("the name of an event", "Name");
        referTo("event");
    }

    @Override
    public String read(Node statement) throws InvalidValue {
        return NumberReader.single(statement, Literal.Kind.WORD, this).text();
    }

    @Override
    public List<Literal> write(String name) {
        return List.of(Literal.word(name));
    }
}

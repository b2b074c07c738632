package org.cws.dsl.games.civilwar.events.schema;

import java.util.Optional;
import org.cws.dsl.schema.ValueType;

/** A value that holds conditions, and so understands the ways to miswrite them. */
abstract class ConditionalType<T> extends ValueType<T> {
    ConditionalType(String description, T example) {
        super(description, example);
    }

    @Override
    public Optional<String> respelt(String written) {
        return MiswrittenConditions.respelt(written);
    }

    @Override
    public Optional<String> objection(String written) {
        return MiswrittenConditions.objection(written);
    }
}

package org.cws.dsl.games.civilwar.events.schema;

import java.util.Optional;
import org.cws.dsl.schema.ValueType;

/** A value that holds conditions, and so understands the ways to miswrite them. */
interface ConditionalType<T> extends ValueType<T> {
    @Override
    default Optional<String> respelt(String written) {
        return MiswrittenConditions.respelt(written);
    }

    @Override
    default Optional<String> objection(String written) {
        return MiswrittenConditions.objection(written);
    }
}

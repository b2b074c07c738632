package org.cws.dsl.formats.terrain.schema;

import java.util.List;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** A word that stands alone, as {@code wet} does. */
enum FlagType implements ValueType<Boolean> {
    TYPE;

    @Override
    public Boolean read(Node statement) {
        return true;
    }

    @Override
    public List<Literal> write(Boolean value) {
        return List.of();
    }

    @Override
    public String describe() {
        return "no value";
    }

    @Override
    public Boolean example() {
        return true;
    }
}

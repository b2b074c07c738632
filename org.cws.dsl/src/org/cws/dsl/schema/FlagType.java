package org.cws.dsl.schema;

import java.util.List;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** A word that stands alone, as {@code wet} does. */
public enum FlagType implements ValueType<Boolean> {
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

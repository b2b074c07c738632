package org.cws.dsl.schema;

import java.util.List;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** A word that stands alone, as {@code wet} does. */
public final class FlagType extends ValueType<Boolean> {
    public static final FlagType TYPE = new FlagType();

    private FlagType() {
        super("no value", true);
    }

    @Override
    public Boolean read(Node statement) {
        return true;
    }

    @Override
    public List<Literal> write(Boolean value) {
        return List.of();
    }
}

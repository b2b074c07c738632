package org.cws.dsl.games.civilwar.scenario.schema;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.schema.Amount;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** {@code port} alone is a full port; the file's other numbers can follow it. */
final class PortType extends ValueType<Integer> {
    PortType() {
        super("nothing, or the number for the file", MapSchema.FULL_PORT);
        storeAsNumber();
    }

    @Override
    public Integer read(Node statement) throws InvalidValue {
        return statement.values().isEmpty() ? MapSchema.FULL_PORT : Amount.PLAIN.read(statement);
    }

    @Override
    public List<Literal> write(Integer value) {
        return value == MapSchema.FULL_PORT ? List.of() : Amount.PLAIN.write(value);
    }

    @Override
    public Optional<String> codeIn(Node statement) {
        try {
            return Optional.of(meaningOf(read(statement)));
        } catch (InvalidValue noNumber) {
            return Optional.empty();
        }
    }

    private static String meaningOf(int value) {
        if (value < MapSchema.COLOURED_ONLY) {
            return "This is no port. The game treats it like an inland city.";
        }
        return value == MapSchema.COLOURED_ONLY
                ? "The name is coloured like a port's, but no fleet can sail here."
                : "Fleets can sail here, but no new fleet is built here.";
    }
}

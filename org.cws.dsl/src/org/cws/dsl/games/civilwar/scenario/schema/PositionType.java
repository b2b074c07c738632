package org.cws.dsl.games.civilwar.scenario.schema;

import java.util.List;
import org.cws.dsl.games.civilwar.scenario.values.Position;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.NameListType;
import org.cws.dsl.schema.NumberReader;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** A city's {@code 265, 290}. */
final class PositionType implements ValueType<Position> {
    static Position position(List<Literal> coordinates) throws InvalidValue {
        return new Position(coordinate(coordinates.get(0)), coordinate(coordinates.get(1)));
    }

    static Literal[] coordinates(Position position) {
        return new Literal[] {
            Literal.number(position.x().value()), Literal.number(position.y().value())
        };
    }

    private static Sourced<Integer> coordinate(Literal number) throws InvalidValue {
        return Sourced.of(NumberReader.whole(number), number.span());
    }

    @Override
    public Position read(Node statement) throws InvalidValue {
        return position(statement.values());
    }

    @Override
    public List<Literal> write(Position value) {
        return List.of(coordinates(value));
    }

    @Override
    public String describe() {
        return "x, a comma and y, in pixels";
    }

    @Override
    public Position example() {
        return Position.of(265, 290);
    }

    @Override
    public String spell(List<Literal> values) {
        return NameListType.withCommas(values);
    }
}

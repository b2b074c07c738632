package org.cws.dsl.games.civilwar.scenario.schema;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.POSITION__X;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.POSITION__Y;

import java.util.List;
import org.cws.dsl.games.civilwar.model.CivilWarFactory;
import org.cws.dsl.games.civilwar.model.Position;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.NumberReader;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.text.Origins;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** A city's {@code 265, 290}. */
public final class PositionType extends ValueType<Position> {
    PositionType() {
        super("x, a comma and y, in pixels", of(265, 290));
        separateBy(", ");
    }

    public static Position of(int x, int y) {
        Position position = CivilWarFactory.eINSTANCE.createPosition();
        position.setX(x);
        position.setY(y);
        return position;
    }

    static Position position(List<Literal> coordinates) throws InvalidValue {
        Position position = CivilWarFactory.eINSTANCE.createPosition();
        Origins.set(position, POSITION__X, NumberReader.placedWhole(coordinates.get(0)));
        Origins.set(position, POSITION__Y, NumberReader.placedWhole(coordinates.get(1)));
        return position;
    }

    @Override
    public Position read(Node statement) throws InvalidValue {
        return position(statement.values());
    }

    @Override
    public List<Literal> write(Position value) {
        return List.of(Literal.number(value.getX()), Literal.number(value.getY()));
    }
}

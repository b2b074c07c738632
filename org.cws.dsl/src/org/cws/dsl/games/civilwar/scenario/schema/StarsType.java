package org.cws.dsl.games.civilwar.scenario.schema;

import java.util.List;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.civilwar.model.Position;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.text.MoreLists;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** The eight points of {@code stars (75, 40), (75, 205), ...}. */
final class StarsType extends ValueType<List<Position>> {
    private static final List<Position> USUAL = List.of(
            PositionType.of(75, 40),
            PositionType.of(75, 205),
            PositionType.of(566, 40),
            PositionType.of(566, 205),
            PositionType.of(205, 82),
            PositionType.of(205, 162),
            PositionType.of(436, 82),
            PositionType.of(436, 162));

    StarsType() {
        super("8 points such as (75, 40)", USUAL);
        separateBy(", ");
    }

    @Override
    public List<Position> read(Node statement) throws InvalidValue {
        if (statement.values().size() != USUAL.size()) {
            throw new InvalidValue(LanguageCodes.WRONG_VALUE.at(
                    statement.valueSpan(),
                    "stars takes " + describe() + ", not " + statement.values().size()));
        }
        return MoreLists.mapped(statement.values(), point -> PositionType.position(point.parts()));
    }

    @Override
    public List<Literal> write(List<Position> value) {
        return value.stream()
                .map(star -> Literal.of(Literal.Kind.POINT, star.getX(), star.getY()))
                .toList();
    }
}

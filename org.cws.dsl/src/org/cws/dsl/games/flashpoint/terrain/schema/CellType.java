package org.cws.dsl.games.flashpoint.terrain.schema;

import java.util.List;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.NumberReader;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.sheet.Cell;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** What a spreadsheet's cell can hold: a text, a number, or true or false. */
final class CellType extends ValueType<Cell> {
    static final CellType TYPE = new CellType();

    private CellType() {
        super("a text in double quotes, a number without a unit, true or false", new Cell.Text("text"));
        offer(List.of("true", "false"));
    }

    @Override
    public Cell read(Node statement) throws InvalidValue {
        if (statement.values().size() == 1) {
            Literal value = statement.values().get(0);
            if (value.is(Literal.Kind.TEXT)) {
                return new Cell.Text(value.text());
            } else if (value.is(Literal.Kind.NUMBER) && value.unit().isEmpty()) {
                return new Cell.Numeric(NumberReader.decimal(value));
            } else if (value.isWord("true") || value.isWord("false")) {
                return new Cell.Truth(value.isWord("true"));
            }
        }
        throw InvalidValue.expected(statement, describe());
    }

    @Override
    public List<Literal> write(Cell cell) {
        if (cell instanceof Cell.Truth truth) {
            return List.of(Literal.word(Boolean.toString(truth.value())));
        }
        return List.of(cell instanceof Cell.Numeric ? Literal.quantity(cell.text(), "") : Literal.text(cell.text()));
    }
}

package org.cws.dsl.games.flashpoint.terrain.schema;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.flashpoint.model.Column;
import org.cws.dsl.games.flashpoint.model.ColumnMeaning;
import org.cws.dsl.games.flashpoint.terrain.table.Columns;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** A value such as {@code "LOS %" as visibility}, or a header alone. */
final class ColumnType extends ValueType<Column> {
    ColumnType() {
        super(
                "a header in double quotes and, if it has one, 'as' and its meaning",
                Columns.standard(ColumnMeaning.VISIBILITY));
        offer(Columns.MEANINGS.stream().map(ColumnMeaning::getLiteral).toList());
        separateBy(" as ");
    }

    @Override
    public Column read(Node statement) throws InvalidValue {
        String header = statement.values().get(0).text();
        if (statement.values().size() == 1) {
            return Columns.of(header, ColumnMeaning.NONE);
        }
        Literal word = statement.values().get(1);
        Optional<ColumnMeaning> meaning = Columns.named(word.text());
        if (meaning.isEmpty()) {
            throw new InvalidValue(LanguageCodes.WRONG_VALUE
                    .at(word.span(), Wording.quoted(word.text()) + " is nothing that a column can mean")
                    .note("the meanings are " + String.join(", ", choices()))
                    .suggesting(word.text(), choices()));
        }
        return Columns.of(header, meaning.get());
    }

    @Override
    public List<Literal> write(Column column) {
        Literal header = Literal.text(column.getHeader());
        return column.getMeaning() == ColumnMeaning.NONE
                ? List.of(header)
                : List.of(header, Literal.word(column.getMeaning().getLiteral()));
    }
}

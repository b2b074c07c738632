package org.cws.dsl.games.battleground.table.schema;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** The names of some of a table's columns. */
final class ColumnsType extends ValueType<List<Literal>> {
    ColumnsType(List<String> choices) {
        super(
                "some of " + Wording.allOf(choices),
                choices.stream().map(Literal::word).toList());
        offer(choices);
    }

    @Override
    public List<Literal> read(Node statement) throws InvalidValue {
        Set<String> seen = new HashSet<>();
        for (Literal name : statement.values()) {
            if (!choices().contains(name.text())) {
                throw new InvalidValue(LanguageCodes.UNKNOWN_NAME
                        .at(name.span(), "this table has no column named " + Wording.quoted(name.text()))
                        .pointer("known: " + String.join(", ", choices()))
                        .suggesting(name.text(), choices()));
            } else if (!seen.add(name.text())) {
                throw new InvalidValue(LanguageCodes.REPEATED_PROPERTY
                        .at(name.span(), "the column " + name.text() + " is given twice")
                        .help("keep one of them"));
            }
        }
        return statement.values();
    }

    @Override
    public List<Literal> write(List<Literal> names) {
        return names;
    }
}

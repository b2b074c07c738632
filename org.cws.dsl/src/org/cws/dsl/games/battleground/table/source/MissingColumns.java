package org.cws.dsl.games.battleground.table.source;

import java.util.List;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.battleground.table.schema.CostSchema;
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Node;

/** Reports a column that a whole table lacks once, rather than in each row. */
final class MissingColumns {
    private MissingColumns() {}

    static Node reported(Node pdt, Diagnostics diagnostics) {
        return pdt.withEachChild(
                child -> CostSchema.TABLES.contains(child.member()) ? inTable(child, diagnostics) : child);
    }

    private static Node inTable(Node table, Diagnostics diagnostics) {
        List<Node> rows = table.children();
        if (rows.size() < 2 || table.damaged() || rows.stream().allMatch(Node::damaged)) {
            return table;
        }
        List<String> missing = ((Section) rows.get(0).member())
                .members().stream()
                        .filter(column ->
                                rows.stream().allMatch(row -> row.child(column).isEmpty()))
                        .map(column -> Wording.quoted(column.keyword()))
                        .toList();
        if (missing.isEmpty()) {
            return table;
        }
        diagnostics.add(LanguageCodes.MISSING_PROPERTY
                .at(
                        table.head(),
                        table.title() + " lacks the " + (missing.size() == 1 ? "column " : "columns ")
                                + Wording.allOf(missing))
                .help("name every column after 'columns', and give each row a value for it"));
        return table.withChildren(rows.stream().map(row -> row.damagedIf(true)).toList());
    }
}

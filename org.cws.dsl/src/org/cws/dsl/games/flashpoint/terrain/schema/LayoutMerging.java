package org.cws.dsl.games.flashpoint.terrain.schema;

import java.util.List;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.flashpoint.model.Column;
import org.cws.dsl.games.flashpoint.model.ColumnMeaning;
import org.cws.dsl.games.flashpoint.terrain.table.Columns;
import org.cws.dsl.schema.DroppedListEntries;
import org.cws.dsl.schema.Merging;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.tree.Node;

/** Lets a variant add or change single columns, and warns where a whole list drops inherited ones. */
final class LayoutMerging implements Merging {
    @Override
    public Node layOver(Node inherited, Node written, Diagnostics diagnostics) {
        List<Node> columns = written.children(TerrainSchema.COLUMN);
        if (columns.isEmpty() || columns.stream().anyMatch(Node::isRemoval)) {
            return written;
        }
        List<Column> listed = columns.stream().map(LayoutMerging::read).toList();
        if (Columns.isWholeList(listed)) {
            // A list that lacks an essential column is an error, which says all.
            List<ColumnMeaning> held = listed.stream().map(Column::getMeaning).toList();
            if (held.containsAll(Columns.ESSENTIAL)) {
                DroppedListEntries.find(
                                TerrainCodes.DROPPED_COLUMNS, TerrainSchema.COLUMN, "column", inherited, written)
                        .ifPresent(diagnostics::add);
            }
            return written;
        }
        return written.withoutChildren(child -> child.member() == TerrainSchema.COLUMN)
                .plus(Columns.amended(inherited.children(TerrainSchema.COLUMN), columns, column -> read(column)
                        .getHeader()));
    }

    /** A column with a mistake, which is reported later, counts as a plain one. */
    private static Column read(Node statement) {
        Sourced<Column> column = TerrainSchema.COLUMN.read(statement, new Diagnostics());
        return column.known()
                ? column.value()
                : Columns.of(statement.valueSpan().text(), ColumnMeaning.NONE);
    }
}

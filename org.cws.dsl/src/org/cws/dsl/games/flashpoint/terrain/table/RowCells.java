package org.cws.dsl.games.flashpoint.terrain.table;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.games.flashpoint.model.Column;
import org.cws.dsl.games.flashpoint.model.ColumnMeaning;
import org.cws.dsl.games.flashpoint.model.ExtraCell;
import org.cws.dsl.games.flashpoint.model.FlashpointFactory;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.SheetLayout;
import org.cws.dsl.sheet.Cell;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;

/** Puts cells into rows. One under a column with a meaning becomes the row's value, if it is a valid one. */
public final class RowCells {
    private final SheetLayout layout;
    private final Map<String, Column> columns;

    public RowCells(SheetLayout layout) {
        this.layout = layout;
        this.columns = Columns.byKey(layout);
    }

    /** That of the column with a key; NONE if there is no such column. */
    public ColumnMeaning meaning(String key) {
        return columns.containsKey(key) ? columns.get(key).getMeaning() : ColumnMeaning.NONE;
    }

    /** The row has no value of its own for the column, apart from the default weight. */
    public void put(Row row, String key, Sourced<Cell> cell) {
        ColumnMeaning meaning = meaning(key);
        boolean empty = cell.is(Cell.BLANK::equals);
        Optional<?> value = empty ? Optional.empty() : asValue(meaning, cell.value());
        if (value.isPresent()) {
            Origins.set(row, Rows.feature(meaning), cell.map(unused -> value.get()));
            return;
        }
        // Only the weight has a default, so only there does an empty cell say something.
        if (meaning == ColumnMeaning.WEIGHT) {
            row.setWeight(null);
        } else if (empty) {
            return;
        }
        ExtraCell extra = CellValues.into(cell.value(), FlashpointFactory.eINSTANCE.createExtraCell());
        extra.setColumn(key);
        if (!cell.known()) {
            Origins.markIncomplete(extra);
        }
        List<ExtraCell> cells = row.getCells();
        int index = cells.size();
        while (index > 0 && cells.get(index - 1).getColumn().compareTo(key) > 0) {
            index--;
        }
        cells.add(index, Origins.place(extra, cell.origin()));
    }

    private Optional<?> asValue(ColumnMeaning meaning, Cell cell) {
        if (meaning == ColumnMeaning.DESCRIPTION) {
            return Optional.of(cell.text());
        } else if (meaning == ColumnMeaning.WET) {
            return Columns.saysWet(layout, cell);
        }
        return Columns.isMeasure(meaning) && cell instanceof Cell.Numeric number
                ? Optional.of(number.value())
                : Optional.empty();
    }
}

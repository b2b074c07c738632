package org.cws.dsl.games.flashpoint.terrain.table;

import org.cws.dsl.games.flashpoint.model.CellValue;
import org.cws.dsl.games.flashpoint.model.FlashpointFactory;
import org.cws.dsl.sheet.Cell;

/** Converts between a spreadsheet's cells and the model's values. */
public final class CellValues {
    public static final Cell WET = new Cell.Text("wet");
    public static final Cell DRY = new Cell.Text("dry");

    private CellValues() {}

    public static Cell cell(CellValue value) {
        if (value.getNumber() != null) {
            return new Cell.Numeric(value.getNumber());
        }
        return value.getTruth() != null ? new Cell.Truth(value.getTruth()) : new Cell.Text(value.getText());
    }

    public static CellValue of(Cell cell) {
        return into(cell, FlashpointFactory.eINSTANCE.createCellValue());
    }

    /** Fills a new value of the model. */
    static <V extends CellValue> V into(Cell cell, V target) {
        if (cell instanceof Cell.Numeric number) {
            target.setNumber(number.value());
        } else if (cell instanceof Cell.Truth truth) {
            target.setTruth(truth.value());
        } else {
            target.setText(cell.text());
        }
        return target;
    }
}

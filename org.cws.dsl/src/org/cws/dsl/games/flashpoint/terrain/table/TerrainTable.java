package org.cws.dsl.games.flashpoint.terrain.table;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cws.dsl.games.flashpoint.model.Column;
import org.cws.dsl.games.flashpoint.model.ColumnMeaning;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.ScanColour;
import org.cws.dsl.games.flashpoint.model.SheetLayout;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.sheet.Cell;

/** Lays a terrain set out in cells, for the workbook and the CSV file. */
public final class TerrainTable {
    private TerrainTable() {}

    /** The header, and then the rows. */
    public static List<List<Cell>> of(TerrainSet terrain) {
        Map<String, Column> columns = Columns.byKey(terrain.getLayout());
        List<List<Cell>> table = new ArrayList<>();
        table.add(columns.values().stream()
                .<Cell>map(column -> new Cell.Text(column.getHeader()))
                .toList());
        for (Row row : Rows.of(terrain)) {
            Map<String, Cell> extra = new HashMap<>();
            row.getCells().forEach(cell -> extra.put(cell.getColumn(), CellValues.cell(cell)));
            List<Cell> cells = new ArrayList<>(columns.size());
            columns.forEach((key, column) -> {
                Cell value = cell(terrain.getLayout(), row, column.getMeaning());
                cells.add(value.equals(Cell.BLANK) ? extra.getOrDefault(key, value) : value);
            });
            table.add(cells);
        }
        return table;
    }

    /** What a row's own values put into a column. */
    public static Cell cell(SheetLayout layout, Row row, ColumnMeaning meaning) {
        ScanColour colour = row.getColor();
        return switch (meaning) {
            case NONE -> Cell.BLANK;
            case NAME -> new Cell.Text(row.getLabel());
            case TYPE -> new Cell.Text(row.getType().getLiteral());
            case VISIBILITY -> number(row.getVisibility());
            case COVER -> number(row.getCover());
            case MOBILITY -> number(row.getMobility());
            case HEIGHT -> number(row.getHeight());
            case WET ->
                row.getWet() == null ? Cell.BLANK : CellValues.cell(row.getWet() ? layout.getWet() : layout.getDry());
            case WEIGHT -> number(row.getWeight());
            case DESCRIPTION -> row.getDescription() == null ? Cell.BLANK : new Cell.Text(row.getDescription());
            case RED_LOW -> Cell.Numeric.of(colour.getRedLow());
            case RED_HIGH -> Cell.Numeric.of(colour.getRedHigh());
            case GREEN_LOW -> Cell.Numeric.of(colour.getGreenLow());
            case GREEN_HIGH -> Cell.Numeric.of(colour.getGreenHigh());
            case BLUE_LOW -> Cell.Numeric.of(colour.getBlueLow());
            case BLUE_HIGH -> Cell.Numeric.of(colour.getBlueHigh());
        };
    }

    private static Cell number(BigDecimal value) {
        return value == null ? Cell.BLANK : new Cell.Numeric(value);
    }
}

package org.cws.dsl.games.flashpoint.terrain.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.cws.dsl.text.Sourced;

/**
 * A complete set of map data types.
 *
 * @param file the workbook's file name
 * @param base the altitude up to which the first level reaches, in metres
 * @param step the metres from one level to the next
 * @param rows in the workbook's order: by type, and in each type the catch-all last
 */
public record Terrain(
        Sourced<String> file,
        Sourced<Integer> base,
        Sourced<Integer> step,
        SheetLayout layout,
        List<Row> rows,
        BlockOrigin placement) {
    public static final String USUAL_FILE = "MapDataTypes_FCSS.xls";
    public static final String EXTENSION = ".xls";

    public Terrain {
        rows = rows.stream()
                .sorted(Comparator.comparing(Row::type).thenComparing(Row::isCatchAll))
                .toList();
    }

    public List<Row> rows(RowType type) {
        return rows.stream().filter(row -> row.type() == type).toList();
    }

    /** The elevations without their catch-all, lowest first. */
    public List<Row> levels() {
        return rows(RowType.ELEVATION).stream().filter(row -> !row.isCatchAll()).toList();
    }

    /** The altitude in metres up to which a level reaches, counting levels from 0. */
    public int altitude(int level) {
        return base.value() + step.value() * level;
    }

    /** The workbook's cells: the header, and then the rows. */
    public List<List<Cell>> table() {
        Map<String, Column> columns = layout.byKey();
        List<List<Cell>> table = new ArrayList<>();
        table.add(columns.values().stream()
                .<Cell>map(column -> new Cell.Text(column.header()))
                .toList());
        for (Row row : rows) {
            List<Cell> cells = new ArrayList<>(columns.size());
            columns.forEach((key, column) -> cells.add(
                    row.cells().containsKey(key)
                            ? row.cells().get(key).value()
                            : column.meaning()
                                    .map(meaning -> cell(row, meaning))
                                    .orElse(Cell.BLANK)));
            table.add(cells);
        }
        return table;
    }

    private Cell cell(Row row, ColumnMeaning meaning) {
        int limit = ColumnMeaning.LIMITS.indexOf(meaning);
        if (limit >= 0) {
            return Cell.Numeric.of(
                    (limit % 2 == 0 ? row.range().low() : row.range().high()).channel(limit / 2));
        }
        return switch (meaning) {
            case NAME -> new Cell.Text(row.label().value());
            case TYPE -> new Cell.Text(row.type().word());
            case WET ->
                row.wet()
                        .map(wet -> (wet ? layout.wet() : layout.dry()).value())
                        .orElse(Cell.BLANK);
            default ->
                row.values().containsKey(meaning) ? row.values().get(meaning).value() : Cell.BLANK;
        };
    }
}

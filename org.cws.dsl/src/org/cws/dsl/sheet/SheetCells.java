package org.cws.dsl.sheet;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.io.Limits;

/** The cells of one sheet or CSV file, counted from 0. It refuses to grow past the limits. */
public final class SheetCells {
    /** For the header, and for titles, comments and blank rows. */
    private static final int SPARE_ROWS = 1000;

    /** The place of a cell. */
    public record CellPlace(int row, int column) {}

    private final String name;
    private final List<List<Cell>> rows = new ArrayList<>();
    private final List<CellPlace> formulas = new ArrayList<>();
    private final Map<CellPlace, String> faults = new HashMap<>();
    private final Map<CellPlace, AutomaticNumberFormat> looks = new HashMap<>();
    private final BitSet hiddenRows = new BitSet();
    private final BitSet hiddenColumns = new BitSet();
    private final boolean hidden;
    private int cells;
    private int characters;

    SheetCells(String name, boolean hidden) {
        this.name = name;
        this.hidden = hidden;
    }

    void put(int row, int column, Cell cell) throws UnreadableTable {
        if (cell.equals(Cell.BLANK)) {
            return;
        }
        cells++;
        characters += cell.text().length();
        requireWithin(row - SPARE_ROWS, Limits.WORKBOOK_ROWS, "rows");
        requireWithin(column + 1, Limits.WORKBOOK_COLUMNS, "columns");
        requireWithin(cells, Limits.WORKBOOK_CELLS, "cells");
        requireWithin(characters, Limits.WORKBOOK_CHARACTERS, "characters");
        while (rows.size() <= row) {
            rows.add(new ArrayList<>());
        }
        List<Cell> line = rows.get(row);
        while (line.size() <= column) {
            line.add(Cell.BLANK);
        }
        line.set(column, cell);
    }

    private static void requireWithin(int count, int most, String what) throws UnreadableTable {
        if (count > most) {
            throw UnreadableTable.tooLarge("has more than the limit of " + most + " " + what);
        }
    }

    /** A workbook's number, with as many decimals as a format such as 0.00 shows, if that hides none. */
    void putNumber(int row, int column, double value, String format) throws UnreadableTable {
        if (!Double.isFinite(value)) {
            putError(row, column, "#NUM!");
            return;
        }
        BigDecimal exact = Cell.Numeric.shortest(value);
        Cell.Numeric shown = new Cell.Numeric(exact.setScale(Math.max(exact.scale(), CellNumbers.decimalsOf(format))));
        if (shown.fitsWorkbook()) {
            put(row, column, shown);
            AutomaticNumberFormat.of(format).ifPresent(look -> looks.put(new CellPlace(row, column), look));
        } else {
            putFault(row, column, exact.toString(), "a number of more than 30 digits");
        }
    }

    /** Excel shows a result to 15 digits, which hides the noise of binary arithmetic. */
    static double shownResult(double value) {
        MathContext shown = new MathContext(Cell.Numeric.SURE_DIGITS);
        return Double.isFinite(value) ? new BigDecimal(value, shown).doubleValue() : value;
    }

    void putText(int row, int column, String text) throws UnreadableTable {
        put(row, column, new Cell.Text(text));
    }

    void putError(int row, int column, String error) throws UnreadableTable {
        putFault(row, column, error, "the error " + error);
    }

    /** A cell without a usable value; the fault completes "the cell holds ...". */
    void putFault(int row, int column, String shown, String fault) throws UnreadableTable {
        putText(row, column, shown);
        faults.put(new CellPlace(row, column), fault);
    }

    void noteFormula(int row, int column) throws UnreadableTable {
        formulas.add(new CellPlace(row, column));
        requireWithin(formulas.size(), Limits.WORKBOOK_CELLS, "cells");
    }

    /** How a cell shows its number, if that is not as the number itself. */
    public Optional<AutomaticNumberFormat> look(int row, int column) {
        return looks.isEmpty() ? Optional.empty() : Optional.ofNullable(looks.get(new CellPlace(row, column)));
    }

    void hideRow(int row) {
        if (row <= Limits.WORKBOOK_ROWS + SPARE_ROWS) {
            hiddenRows.set(row);
        }
    }

    void hideColumns(int first, int last) {
        hiddenColumns.set(Math.min(first, Limits.WORKBOOK_COLUMNS), Math.min(last, Limits.WORKBOOK_COLUMNS) + 1);
    }

    public boolean hidesRow(int row) {
        return hiddenRows.get(row);
    }

    public boolean hidesColumn(int column) {
        return hiddenColumns.get(column);
    }

    public boolean isHidden() {
        return hidden;
    }

    public String name() {
        return name;
    }

    public List<List<Cell>> rows() {
        return rows;
    }

    /** The cell of a row in a column, which may lie beyond its last. */
    public static Cell cell(List<Cell> row, int column) {
        return column >= 0 && column < row.size() ? row.get(column) : Cell.BLANK;
    }

    public List<CellPlace> formulas() {
        return formulas;
    }

    public Optional<String> fault(int row, int column) {
        return faults.isEmpty() ? Optional.empty() : Optional.ofNullable(faults.get(new CellPlace(row, column)));
    }
}

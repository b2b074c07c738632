package org.cws.dsl.games.flashpoint.terrain.files;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.RepeatedFindings;
import org.cws.dsl.diagnostic.SavingCodes;
import org.cws.dsl.games.flashpoint.model.Column;
import org.cws.dsl.games.flashpoint.model.ColumnMeaning;
import org.cws.dsl.games.flashpoint.model.FlashpointPackage.Literals;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.RowType;
import org.cws.dsl.games.flashpoint.model.SheetLayout;
import org.cws.dsl.games.flashpoint.terrain.colour.ColourRange;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;
import org.cws.dsl.games.flashpoint.terrain.colour.RowColour;
import org.cws.dsl.games.flashpoint.terrain.schema.ColourType;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainCodes;
import org.cws.dsl.games.flashpoint.terrain.table.CellValues;
import org.cws.dsl.games.flashpoint.terrain.table.Columns;
import org.cws.dsl.games.flashpoint.terrain.table.RowCells;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;
import org.cws.dsl.sheet.AutomaticNumberFormat;
import org.cws.dsl.sheet.Cell;
import org.cws.dsl.sheet.CellNumbers;
import org.cws.dsl.sheet.SheetCells;
import org.cws.dsl.sheet.SheetText;
import org.cws.dsl.syntax.Names;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** Reads the rows of a table whose layout is known. */
final class RowReader {
    private static final int LONGEST_NAME = 60;

    private final SheetCells sheet;
    private final SheetText text;
    private final SheetLayout layout;
    private final Map<String, Column> columns;
    private final Map<ColumnMeaning, Integer> places = new EnumMap<>(ColumnMeaning.class);
    private final RowCells rowCells;
    private final CellNumbers numbers;
    private final WetDryWords surface;
    private final Diagnostics diagnostics;
    private final Map<RowType, Names> names = new EnumMap<>(RowType.class);
    private final Set<String> respelt = new LinkedHashSet<>();
    private final RepeatedFindings doubts = new RepeatedFindings();
    private final boolean csv;

    RowReader(TableFile book, SheetText text, SheetLayout layout, List<Integer> rows, Diagnostics diagnostics) {
        this.csv = book.sheets().isEmpty();
        this.sheet = book.sheet();
        this.text = text;
        this.layout = layout;
        this.columns = Columns.byKey(layout);
        this.surface = new WetDryWords(CellValues.cell(layout.getWet()), CellValues.cell(layout.getDry()));
        this.diagnostics = diagnostics;
        this.rowCells = new RowCells(layout);
        for (int column = 0; column < columns.size(); column++) {
            places.putIfAbsent(layout.getColumns().get(column).getMeaning(), column);
        }
        this.numbers = new CellNumbers(places.keySet().stream()
                .filter(meaning -> Columns.isMeasure(meaning) || Columns.LIMITS.contains(meaning))
                .flatMap(meaning -> rows.stream().map(row -> cell(row, meaning).value()))
                .filter(this::wasText));
    }

    /** In a CSV file every number was a text. */
    private boolean wasText(Cell cell) {
        return csv || cell instanceof Cell.Text;
    }

    /** Reports the cells that were read, but perhaps not as they were meant. */
    void reportDoubts() {
        doubts.reportTo(diagnostics);
    }

    /** The spellings that a build will not give back. */
    Set<String> respelt() {
        return respelt;
    }

    /** Nothing, after an error, if a source cannot hold the row. */
    Optional<Row> read(int row) {
        if (reportFaults(row)) {
            return Optional.empty();
        }
        Cell typeCell = cell(row, ColumnMeaning.TYPE).value();
        RowType type = HeaderWords.type(typeCell).orElseThrow();
        if (!typeCell.text().equals(type.getLiteral())) {
            respelt.add("capitals and spaces in the type column");
        }
        Sourced<String> label = cell(row, ColumnMeaning.NAME).map(Cell::text);
        Sourced<String> name = label.map(shown -> names.computeIfAbsent(type, unused -> new Names())
                .claim(
                        shown.substring(0, Math.min(shown.length(), LONGEST_NAME)),
                        Names.tidy(type.getLiteral() + " ", "")));
        Optional<Row> read = colour(row).map(colour -> Rows.create(type, name, label, colour));
        read.ifPresent(target -> fill(target, row));
        return read;
    }

    private boolean reportFaults(int row) {
        boolean faulty = false;
        for (int column = 0; column < columns.size(); column++) {
            faulty |= !checkNumber(row, column);
            Optional<String> fault = sheet.fault(row, column);
            if (fault.isPresent()) {
                faulty = true;
                diagnostics.add(
                        TerrainCodes.UNREADABLE_CELL
                                .at(text.cell(row, column), "this cell cannot be read: it holds " + fault.get())
                                .help(
                                        "open the workbook in Excel or LibreOffice, see that the cell shows its value, and save it"));
            }
        }
        return faulty;
    }

    /** False, after an error, if a spreadsheet has turned what was typed into a date. */
    private boolean checkNumber(int row, int column) {
        Sourced<Cell> cell = cell(row, column);
        Column own = layout.getColumns().get(column);
        String header = Wording.quoted(own.getHeader());
        Optional<AutomaticNumberFormat> look = sheet.look(row, column);
        if (look.equals(Optional.of(AutomaticNumberFormat.DATE))) {
            diagnostics.add(TerrainCodes.UNREADABLE_CELL
                    .at(
                            cell.origin(),
                            header + " holds a date or time, stored as "
                                    + cell.value().text())
                    .note("a spreadsheet turns an entry such as 1.5, 1-5 or 1:5 into one")
                    .help("format the cell as Number or Text, and type its value again"));
            return false;
        } else if (look.isPresent()) {
            doubts.add(SavingCodes.RETYPED_CELL
                    .at(cell.origin(), header + " shows " + look.get().words() + ", but the cell holds another number")
                    .note("this one holds " + cell.value().text())
                    .help("format the cell as Number or Text, and see that it has the value you mean")
                    .repair("takes the number that the cell holds"));
        } else if (Columns.isMeasure(own.getMeaning()) && wasText(cell.value()) && numbers.readsTwoWays(cell.value())) {
            BigDecimal taken = ((Cell.Numeric) numbers.read(cell.value())).value();
            String small = taken.stripTrailingZeros().toPlainString();
            diagnostics.add(SavingCodes.TWO_WAY_CELL
                    .at(
                            cell.origin(),
                            "the cell " + Wording.quoted(cell.value().text()) + " can mean " + small + " or "
                                    + taken.unscaledValue() + ", so it cannot be read")
                    .help("write " + taken.unscaledValue() + ", or add a fourth decimal: "
                            + cell.value().text().strip() + "0"));
        }
        return true;
    }

    private void fill(Row target, int row) {
        int column = 0;
        for (Map.Entry<String, Column> entry : columns.entrySet()) {
            Sourced<Cell> cell = cell(row, column++);
            ColumnMeaning meaning = entry.getValue().getMeaning();
            if (meaning == ColumnMeaning.NONE) {
                rowCells.put(target, entry.getKey(), cell.map(numbers::readUnknown));
            } else if (meaning == ColumnMeaning.WET) {
                addSurface(target, entry.getKey(), cell);
            } else if (!Columns.isEssential(meaning)) {
                rowCells.put(target, entry.getKey(), Columns.isMeasure(meaning) ? cell.map(numbers::read) : cell);
            }
        }
    }

    /** Where one of the two words is an empty cell, only an edge means anything by it. */
    private void addSurface(Row target, String key, Sourced<Cell> cell) {
        Cell word = surface.unified(cell.value());
        if (!word.equals(cell.value())) {
            respelt.add("the other spellings of wet and dry");
        }
        Optional<Boolean> wet = Columns.saysWet(layout, word).filter(unused -> target.getType() == RowType.EDGE);
        if (wet.isPresent()) {
            Origins.set(target, Literals.ROW__WET, cell.map(unused -> wet.get()));
        } else {
            rowCells.put(target, key, cell.map(unused -> word));
        }
    }

    /** Limits that are whole numbers can be printed, even if they are wrong; such a colour is not known. */
    private Optional<Sourced<RowColour>> colour(int row) {
        List<Sourced<Integer>> limits = Columns.LIMITS.stream()
                .map(limit -> limit(row, limit))
                .flatMap(Optional::stream)
                .toList();
        if (limits.size() < Columns.LIMITS.size()) {
            return Optional.empty();
        }
        boolean sound = true;
        for (int c = 0; c < Rgb.CHANNELS; c++) {
            sound &= ColourType.checkLimits(
                    Rgb.CHANNEL_NAMES.get(c), limits.get(2 * c), limits.get(2 * c + 1), diagnostics);
        }
        ColourRange range = new ColourRange(Rgb.of(c -> limits.get(2 * c).value()), Rgb.of(c -> limits.get(2 * c + 1)
                .value()));
        List<Span> cells = limits.stream()
                .map(Sourced::origin)
                .sorted(Comparator.comparingInt(Span::start))
                .toList();
        return Optional.of(new Sourced<>(
                sound ? RowColour.folded(range) : RowColour.of(range),
                cells.get(0).through(cells.get(cells.size() - 1)),
                sound));
    }

    private Optional<Sourced<Integer>> limit(int row, ColumnMeaning meaning) {
        Sourced<Cell> cell = cell(row, meaning).map(numbers::read);
        if (cell.value().isBlank()) {
            int widest = Columns.LIMITS.indexOf(meaning) % 2 == 0 ? 0 : Rgb.BRIGHTEST;
            diagnostics.add(TerrainCodes.EMPTY_LIMIT.at(
                    cell.origin(), Wording.quoted(Columns.header(meaning)) + " is empty, and is read as " + widest));
            return Optional.of(cell.map(unused -> widest));
        }
        try {
            if (cell.value() instanceof Cell.Numeric number) {
                return Optional.of(Sourced.of(number.value().intValueExact(), cell.origin()));
            }
        } catch (ArithmeticException notWhole) {
            // It is reported below, like a text.
        }
        diagnostics.add(TerrainCodes.UNREADABLE_CELL.at(
                cell.origin(),
                Wording.quoted(Columns.header(meaning)) + " takes a whole number from 0 to 255, not "
                        + Wording.quoted(cell.value().text())));
        return Optional.empty();
    }

    private Sourced<Cell> cell(int row, ColumnMeaning meaning) {
        return cell(row, places.get(meaning));
    }

    private Sourced<Cell> cell(int row, int column) {
        return Sourced.of(SheetCells.cell(sheet.rows().get(row), column), text.cell(row, column));
    }
}

package org.cws.dsl.games.flashpoint.terrain.files;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.SavingCodes;
import org.cws.dsl.games.flashpoint.model.Column;
import org.cws.dsl.games.flashpoint.model.ColumnMeaning;
import org.cws.dsl.games.flashpoint.model.FlashpointPackage.Literals;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.RowType;
import org.cws.dsl.games.flashpoint.model.SheetLayout;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainCodes;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainSchema;
import org.cws.dsl.games.flashpoint.terrain.table.Columns;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;
import org.cws.dsl.sheet.SheetCells;
import org.cws.dsl.sheet.SheetText;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** Says what reading a table guessed, moved or did not keep. */
final class ImportNotes {
    private final TableFile book;
    private final SheetCells sheet;
    private final SheetText text;
    private final Diagnostics diagnostics;
    private final List<String> notKept = new ArrayList<>();

    ImportNotes(TableFile book, SheetText text, Diagnostics diagnostics) {
        this.book = book;
        this.sheet = book.sheet();
        this.text = text;
        this.diagnostics = diagnostics;
    }

    /** Adds to what {@link #reportLosses} lists. */
    void notKept(String what) {
        notKept.add(what);
    }

    void checkOrder(List<Row> rows) {
        Map<RowType, Row> catchAlls = new EnumMap<>(RowType.class);
        for (Row row : rows) {
            Row above = catchAlls.get(row.getType());
            if (Rows.isCatchAll(row)) {
                catchAlls.putIfAbsent(row.getType(), row);
            } else if (above != null) {
                diagnostics.add(TerrainCodes.CATCH_ALL_NOT_LAST
                        .at(
                                above,
                                Literals.ROW__LABEL,
                                Rows.title(above) + " takes every colour, so the scanner most likely never reaches the "
                                        + row.getType().getLiteral() + " rows below it")
                        .repair("moves it below them"));
            }
        }
        if (IntStream.range(1, rows.size())
                .anyMatch(row ->
                        rows.get(row).getType().compareTo(rows.get(row - 1).getType()) < 0)) {
            notKept.add("the order of the sections");
        }
    }

    void reportColumns(HeaderRow header, SheetLayout layout) {
        for (ColumnMeaning meaning : header.guessed()) {
            Column column = layout.getColumns().get(header.column(meaning));
            diagnostics.add(TerrainCodes.GUESSED_COLUMN.at(
                    column,
                    "no header says " + Wording.quoted(Columns.header(meaning)) + ", so the column "
                            + Wording.quoted(column.getHeader()) + " is taken for that"));
        }
        List<Column> unknown = new ArrayList<>();
        for (Column column : layout.getColumns()) {
            Optional<String> unit = HeaderWords.otherUnitOfHeight(column.getHeader());
            if (unit.isPresent()) {
                diagnostics.add(SavingCodes.FOREIGN_UNIT
                        .at(
                                column,
                                "the column " + Wording.quoted(column.getHeader()) + " counts in "
                                        + Wording.quoted(unit.get())
                                        + ", but the scanner most likely takes its numbers as metres")
                        .help("convert the numbers to metres, and correct the header")
                        .repair("keeps its cells as they are, and takes none for a height"));
            } else if (column.getMeaning() == ColumnMeaning.NONE) {
                unknown.add(column);
            }
        }
        if (!unknown.isEmpty()) {
            List<String> names = unknown.stream()
                    .map(column -> Wording.quoted(column.getHeader()) + " ("
                            + Span.columnLetters(Origins.of(column).column()) + ")")
                    .toList();
            diagnostics.add(TerrainCodes.UNKNOWN_COLUMNS
                    .at(
                            unknown.get(0),
                            "the meaning of " + (names.size() == 1 ? "the column " : "the columns ")
                                    + Wording.allOf(names) + " is not known, so the cells are only kept as they are")
                    .note("import keeps their cells, and a build writes them back")
                    .help("if one holds a gameplay value, say so in the terrain set's layout, as in: "
                            + TerrainSchema.COLUMN.sample()));
        }
    }

    /** What a spreadsheet does not show is still in the file, where the scanner would find it. */
    void reportHidden(HeaderRow header, List<Integer> data, int width) {
        if (sheet.isHidden()) {
            reportHidden(text.file(), "sheet", List.of(Wording.quoted(sheet.name())));
        }
        List<Integer> rows = data.stream().filter(sheet::hidesRow).toList();
        if (!rows.isEmpty()) {
            reportHidden(text.cell(rows.get(0), 0), "row", Lists.transform(rows, row -> Integer.toString(row + 1)));
        }
        List<Integer> columns =
                IntStream.range(0, width).filter(sheet::hidesColumn).boxed().toList();
        if (!columns.isEmpty()) {
            reportHidden(
                    text.cell(header.row(), columns.get(0)),
                    "column",
                    Lists.transform(columns, column -> Span.columnLetters(column + 1)));
        }
    }

    private void reportHidden(Span place, String kind, List<String> names) {
        boolean one = names.size() == 1;
        diagnostics.add(SavingCodes.HIDDEN_CELLS
                .at(
                        place,
                        "the " + kind + (one ? " " : "s ") + Wording.allOf(names) + (one ? " is" : " are")
                                + " hidden, but will count like the rest")
                .help("unhide what is meant to count, and delete the rest")
                .repair("reads hidden cells like any others"));
    }

    void reportLosses() {
        List<SheetCells.CellPlace> formulas = sheet.formulas().stream()
                .filter(cell -> cell.row() < sheet.rows().size())
                .toList();
        if (!formulas.isEmpty()) {
            diagnostics.add(TerrainCodes.FORMULA_VALUES.at(
                    text.cell(formulas.get(0).row(), formulas.get(0).column()),
                    Wording.count(
                            formulas.size(),
                            "formula is read as its saved value",
                            "formulas are read as their saved values")));
        }
        List<String> others = book.sheets().stream()
                .filter(name -> !name.equals(sheet.name()))
                .map(Wording::quoted)
                .toList();
        if (!others.isEmpty()) {
            notKept.add(0, (others.size() == 1 ? "the sheet " : "the sheets ") + Wording.allOf(others));
        }
        if (!book.sheets().isEmpty()) {
            notKept.add("the workbook's styling");
        }
        if (!notKept.isEmpty()) {
            boolean later = book.sheets().indexOf(sheet.name()) > 0;
            diagnostics.add(TerrainCodes.NOT_KEPT
                    .at(text.file(), "the .cws file will not keep " + String.join("; ", notKept))
                    .note(
                            later
                                    ? "the table was found in the sheet " + Wording.quoted(sheet.name())
                                            + ", but the scanner reads the first"
                                    : ""));
        }
    }
}

package org.cws.dsl.games.flashpoint.terrain.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.flashpoint.model.ColumnMeaning;
import org.cws.dsl.games.flashpoint.model.FlashpointFactory;
import org.cws.dsl.games.flashpoint.model.FlashpointPackage.Literals;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.SheetLayout;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainCodes;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainSchema;
import org.cws.dsl.games.flashpoint.terrain.table.CellValues;
import org.cws.dsl.games.flashpoint.terrain.table.Columns;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;
import org.cws.dsl.games.flashpoint.terrain.table.WorkbookTexts;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.sheet.Cell;
import org.cws.dsl.sheet.CellNumbers;
import org.cws.dsl.sheet.SheetCells;
import org.cws.dsl.sheet.SheetText;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Spelling;
import org.cws.dsl.text.Wording;

/** Makes a terrain set of the table in a sheet. */
final class TerrainSheetReader {
    private static final String NEEDED =
            "a table of terrain types needs Name, Type, R - Low, R - High, G - Low, G - High, "
                    + "B - Low and B - High above its rows";

    private final Path file;
    private final TableFile book;
    private final SheetCells sheet;
    private final SheetText text;
    private final Diagnostics diagnostics;
    private final ImportNotes remarks;
    private boolean lostRow;

    TerrainSheetReader(Path file, TableFile book, Diagnostics diagnostics) {
        this.file = file;
        this.book = book;
        this.sheet = book.sheet();
        this.text = new SheetText(file, sheet);
        this.diagnostics = diagnostics;
        this.remarks = new ImportNotes(book, text, diagnostics);
    }

    /** Nothing if a row could not be read, since a source without it would lose it. */
    Optional<TerrainSet> read() {
        Optional<HeaderRow> found = HeaderRow.find(sheet.rows());
        if (found.isEmpty()) {
            // Any spreadsheet that nothing else knows ends up here, so its author may have meant no terrain at all.
            diagnostics.add(TerrainCodes.MISSING_HEADER
                    .at(text.file(), file.getFileName() + " has no header that cws knows, so nothing is read from it")
                    .note("to import cities, commanders or armies, head one column 'name', and another "
                            + "with a word such as 'income', 'rating' or 'men'")
                    .help(NEEDED));
            return Optional.empty();
        }
        HeaderRow header = found.get();
        List<String> missing = header.missing().stream()
                .map(meaning -> Wording.quoted(Columns.header(meaning)))
                .toList();
        if (!missing.isEmpty()) {
            diagnostics.add(TerrainCodes.MISSING_HEADER
                    .at(text.cell(header.row(), 0), "the header has no column " + Wording.anyOf(missing))
                    .help(NEEDED));
            return Optional.empty();
        }
        List<Integer> data = dataRows(header);
        SheetLayout layout = layout(header, data);
        RowReader reader = new RowReader(book, text, layout, data, diagnostics);
        List<Row> rows =
                data.stream().map(reader::read).flatMap(Optional::stream).toList();
        reader.reportDoubts();
        if (lostRow || rows.size() < data.size()) {
            return Optional.empty();
        }
        remarks.checkOrder(rows);
        reader.respelt().forEach(remarks::notKept);
        remarks.reportColumns(header, layout);
        remarks.reportHidden(header, data, layout.getColumns().size());
        remarks.reportLosses();

        TerrainSet terrain = FlashpointFactory.eINSTANCE.createTerrainSet();
        terrain.setFile(fileName());
        terrain.setLayout(layout);
        terrain.setElevations(FlashpointFactory.eINSTANCE.createElevations());
        RowGrouping.apply(rows);
        Rows.addAll(terrain, rows);
        return Optional.of(Origins.place(terrain, text.file()));
    }

    /** The rows that have a type and a name. */
    private List<Integer> dataRows(HeaderRow header) {
        List<Integer> data = new ArrayList<>();
        List<String> comments = new ArrayList<>();
        for (int row = 0; row < sheet.rows().size(); row++) {
            List<Cell> cells = sheet.rows().get(row);
            Cell type = SheetCells.cell(cells, header.column(ColumnMeaning.TYPE));
            Cell name = SheetCells.cell(cells, header.column(ColumnMeaning.NAME));
            Optional<String> first = cells.stream()
                    .map(cell -> Cell.trimmed(cell.text()))
                    .filter(word -> !word.isEmpty())
                    .findFirst();
            boolean coloured = Columns.LIMITS.stream()
                            .filter(limit -> CellNumbers.isNumber(SheetCells.cell(cells, header.column(limit))))
                            .count()
                    >= Rgb.CHANNELS;
            if (row == header.row() || first.isEmpty()) {
                continue;
            }
            if (row > header.row() && HeaderWords.type(type).isPresent() && !name.isBlank()) {
                data.add(row);
            } else if (row < header.row()
                    || !coloured
                    || first.get().startsWith("#") && type.isBlank()
                    || isCommentedOut(type)) {
                comments.add(Integer.toString(row + 1));
            } else if (type.isBlank() || name.isBlank()) {
                ColumnMeaning lacking = type.isBlank() ? ColumnMeaning.TYPE : ColumnMeaning.NAME;
                diagnostics.add(TerrainCodes.SKIPPED_ROW.at(
                        text.cell(row, header.column(lacking)),
                        "row " + (row + 1) + " has no " + lacking.getLiteral() + ", and is left out"));
            } else {
                lostRow = true;
                diagnostics.add(TerrainCodes.UNREADABLE_CELL
                        .at(
                                text.cell(row, header.column(ColumnMeaning.TYPE)),
                                Wording.quoted(type.text()) + " is no type of row")
                        .help(Spelling.nearest(type.text().strip(), HeaderWords.TYPE_WORDS)
                                .map(meant -> "did you mean '" + meant + "'?")
                                .orElse("write " + Wording.anyOf(HeaderWords.TYPE_WORDS))));
            }
        }
        if (!comments.isEmpty()) {
            remarks.notKept(
                    "the titles or comments in " + (comments.size() == 1 ? "row " : "rows ") + Wording.allOf(comments));
        }
        return data;
    }

    private static boolean isCommentedOut(Cell type) {
        return type.text().startsWith("#") && !type.text().matches("#[A-Z/0]+[!?]?")
                || type.text().startsWith("//");
    }

    private SheetLayout layout(HeaderRow header, List<Integer> data) {
        int width = Stream.concat(Stream.of(header.row()), data.stream())
                .mapToInt(row -> sheet.rows().get(row).size())
                .max()
                .orElse(0);
        int surface = header.column(ColumnMeaning.WET);
        WetDryWords words = WetDryWords.of(
                header.at(surface).getHeader(),
                data.stream()
                        .map(row -> SheetCells.cell(sheet.rows().get(row), surface))
                        .toList());
        SheetLayout layout = FlashpointFactory.eINSTANCE.createSheetLayout();
        String name =
                book.sheets().isEmpty() ? TerrainSchema.SHEET.defaultValue().orElseThrow() : sheet.name();
        Origins.set(layout, Literals.SHEET_LAYOUT__SHEET, Sourced.of(name, text.file()));
        layout.setWet(CellValues.of(words.wet()));
        layout.setDry(CellValues.of(words.dry()));
        for (int column = 0; column < width; column++) {
            layout.getColumns().add(Origins.place(header.at(column), text.cell(header.row(), column)));
        }
        return Origins.place(layout, text.cell(header.row(), 0));
    }

    /** A workbook keeps its name. A CSV file of another name is somebody's export, and says nothing of the scanner's. */
    private String fileName() {
        String name = FileNames.stem(file) + WorkbookTexts.EXTENSION;
        boolean telling = !book.sheets().isEmpty() || TerrainReader.hasUsualName(file);
        return telling && WorkbookTexts.fileFlaw(name).isEmpty()
                ? name
                : TerrainSchema.FILE.defaultValue().orElseThrow();
    }
}

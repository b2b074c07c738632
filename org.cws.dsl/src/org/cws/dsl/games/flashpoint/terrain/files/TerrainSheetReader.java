package org.cws.dsl.games.flashpoint.terrain.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.flashpoint.terrain.model.BlockOrigin;
import org.cws.dsl.games.flashpoint.terrain.model.Cell;
import org.cws.dsl.games.flashpoint.terrain.model.ColumnMeaning;
import org.cws.dsl.games.flashpoint.terrain.model.Rgb;
import org.cws.dsl.games.flashpoint.terrain.model.Row;
import org.cws.dsl.games.flashpoint.terrain.model.RowType;
import org.cws.dsl.games.flashpoint.terrain.model.SheetLayout;
import org.cws.dsl.games.flashpoint.terrain.model.Terrain;
import org.cws.dsl.games.flashpoint.terrain.model.WorkbookTexts;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainCodes;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainSchema;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.schema.Values;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Spelling;
import org.cws.dsl.text.Wording;

/** Makes a terrain set of the table in a sheet. */
final class TerrainSheetReader {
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
    Optional<Terrain> read() {
        Optional<HeaderRow> found = HeaderRow.find(sheet.rows());
        if (found.isEmpty()) {
            return withoutHeader(text.file(), file.getFileName() + " has no header of map data types");
        }
        HeaderRow header = found.get();
        List<String> missing = header.missing().stream()
                .map(meaning -> Wording.quoted(meaning.header()))
                .toList();
        if (!missing.isEmpty()) {
            return withoutHeader(text.cell(header.row(), 0), "the header has no column " + Wording.anyOf(missing));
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
        remarks.reportHidden(header, data, layout.columns().size());
        remarks.reportLosses();
        Span start = text.file();
        Values defaults = Values.empty(TerrainSchema.ELEVATIONS, start);
        return Optional.of(new Terrain(
                Sourced.of(fileName(), start),
                defaults.get(TerrainSchema.BASE),
                defaults.get(TerrainSchema.STEP),
                layout,
                RowGrouping.of(rows),
                BlockOrigin.at(start)));
    }

    private Optional<Terrain> withoutHeader(Span place, String message) {
        String needed = "Name, Type, R - Low, R - High, G - Low, G - High, B - Low and B - High";
        diagnostics.add(
                TerrainCodes.MISSING_HEADER.at(place, message).help("the table needs " + needed + " above its rows"));
        return Optional.empty();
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
                    .map(cell -> HeaderWords.trimmed(cell.text()))
                    .filter(word -> !word.isEmpty())
                    .findFirst();
            boolean coloured = ColumnMeaning.LIMITS.stream()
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
                        "row " + (row + 1) + " has no " + lacking.word() + ", and is left out"));
            } else {
                lostRow = true;
                diagnostics.add(TerrainCodes.UNREADABLE_CELL
                        .at(
                                text.cell(row, header.column(ColumnMeaning.TYPE)),
                                Wording.quoted(type.text()) + " is no type of row")
                        .help(Spelling.nearest(type.text().strip(), RowType.words())
                                .map(meant -> "did you mean '" + meant + "'?")
                                .orElse("write " + Wording.anyOf(RowType.words()))));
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
                header.at(surface).header(),
                data.stream()
                        .map(row -> SheetCells.cell(sheet.rows().get(row), surface))
                        .toList());
        Span start = text.cell(header.row(), 0);
        return new SheetLayout(
                Sourced.of(sheet.name(), text.file()),
                Sourced.of(words.wet(), start),
                Sourced.of(words.dry(), start),
                IntStream.range(0, width)
                        .mapToObj(column -> Sourced.of(header.at(column), text.cell(header.row(), column)))
                        .toList(),
                BlockOrigin.at(start));
    }

    /** A workbook keeps its name. A CSV file of another name is somebody's export, and says nothing of the scanner's. */
    private String fileName() {
        String name = FileNames.stem(file) + Terrain.EXTENSION;
        boolean telling = !book.sheets().isEmpty() || TerrainReader.hasUsualName(file);
        return telling && WorkbookTexts.fileFlaw(name).isEmpty() ? name : Terrain.USUAL_FILE;
    }
}

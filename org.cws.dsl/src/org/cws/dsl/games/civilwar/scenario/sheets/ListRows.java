package org.cws.dsl.games.civilwar.scenario.sheets;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.diagnostic.SavingCodes;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.sheet.Cell;
import org.cws.dsl.sheet.PlacedSheet;
import org.cws.dsl.sheet.SheetCells;
import org.cws.dsl.sheet.SheetCodes;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** The rows of all the sheets, by what they list. What is left out is reported. */
final class ListRows {
    /** Ten times what the game has room for, so that a list can be cut down after its import. */
    private static final int MOST_ROWS = 10 * MapSchema.CITY_COUNT;

    private final Map<ListKind, List<ListRow>> rows = new EnumMap<>(ListKind.class);
    private final Diagnostics diagnostics;

    ListRows(List<PlacedSheet> sheets, Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
        sheets.forEach(sheet -> ListHeader.find(sheet.cells(), sheet.title()).ifPresent(header -> add(sheet, header)));
    }

    /** Whether there is such a table, even an empty one. */
    boolean has(ListKind kind) {
        return rows.containsKey(kind);
    }

    List<ListRow> of(ListKind kind) {
        return rows.getOrDefault(kind, List.of());
    }

    private void add(PlacedSheet sheet, ListHeader header) {
        List<ListRow> listed = rows.computeIfAbsent(header.kind(), kind -> new ArrayList<>());
        List<List<Cell>> cells = sheet.cells().rows();
        SheetColumn key = header.kind().key();
        List<ListRow> own = new ArrayList<>();
        for (int index = header.row() + 1; index < cells.size(); index++) {
            ListRow row = new ListRow(sheet, header, index, diagnostics);
            boolean alone = header.places().keySet().stream().noneMatch(column -> column != key && row.has(column));
            if (cells.get(index).equals(cells.get(header.row())) || alone && !row.has(key)) {
                continue;
            } else if (row.shown(key).matches("(?s)(#|//)(?![A-Z/0]+[!?]?$).*")) {
                continue;
            } else if (!row.has(key)) {
                diagnostics.add(LanguageCodes.MISSING_PROPERTY.at(
                        row.place(key), "row " + (index + 1) + " has no " + key.word()));
            } else if (alone) {
                diagnostics.add(SheetCodes.UNREAD_CELLS.at(
                        row.place(key), "row " + (index + 1) + " has no values, and is left out"));
            } else {
                own.add(row);
            }
        }
        if (listed.size() + own.size() > MOST_ROWS) {
            diagnostics.add(LanguageCodes.TOO_LARGE
                    .at(
                            own.get(MOST_ROWS - listed.size()).place(key),
                            "the list of " + header.kind().title().toLowerCase(Locale.ROOT) + " has "
                                    + (listed.size() + own.size()) + " rows, and the limit is " + MOST_ROWS)
                    .note("the game has room for " + MapSchema.CITY_COUNT + " cities and as many commanders")
                    .help("delete the rows that your scenario will not use"));
            return;
        }
        listed.addAll(own);
        own.stream()
                .filter(row ->
                        sheet.cells().hidesRow(row.index()) || sheet.cells().isHidden())
                .findFirst()
                .ifPresent(row -> diagnostics.add(
                        SavingCodes.HIDDEN_CELLS.at(row.place(key), "hidden rows are read too, such as this one")));
        checkColumns(sheet, header, own);
    }

    private void checkColumns(PlacedSheet sheet, ListHeader header, List<ListRow> own) {
        List<Cell> words = sheet.cells().rows().get(header.row());
        int width = own.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
        List<String> known =
                header.kind().columns().stream().map(SheetColumn::word).toList();
        for (int column = 0; column < width; column++) {
            int place = column;
            String text = SheetCells.cell(words, column).text();
            Span span = sheet.text().cell(header.row(), column);
            Optional<ListRow> filled = own.stream()
                    .filter(row -> !Cell.trimmed(
                                    SheetCells.cell(row.cells(), place).text())
                            .isEmpty())
                    .findFirst();
            if (header.places().containsValue(column)) {
                if (sheet.cells().hidesColumn(column)) {
                    diagnostics.add(SavingCodes.HIDDEN_CELLS.at(
                            span, "the hidden column " + Wording.quoted(text) + " is read too"));
                }
            } else if (filled.isEmpty()) {
                continue;
            } else if (known.contains(ListHeader.word(text))) {
                diagnostics.add(
                        LanguageCodes.REPEATED_PROPERTY.at(span, "two columns are headed " + Wording.quoted(text)));
            } else if (text.isBlank()) {
                // In a text, this is how a list of roads looks whose commas have split it.
                diagnostics.add(SheetCodes.UNREAD_CELLS
                        .at(
                                sheet.text().cell(filled.get().index(), column),
                                "a cell is not read, because its column has no header")
                        .errorIf(sheet.isText() && column >= words.size())
                        .help(
                                sheet.isText()
                                        ? "give its column a header, or put a list with commas between quotes"
                                        : ""));
            } else {
                diagnostics.add(SheetCodes.UNREAD_CELLS
                        .at(span, "the column " + Wording.quoted(text) + " is not read")
                        .note("the known ones are " + Wording.allOf(known))
                        .suggesting(ListHeader.word(text), known));
            }
        }
    }
}

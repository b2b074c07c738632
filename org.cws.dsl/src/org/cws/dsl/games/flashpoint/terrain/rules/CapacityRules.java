package org.cws.dsl.games.flashpoint.terrain.rules;

import java.util.regex.Pattern;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.flashpoint.terrain.model.Cell;
import org.cws.dsl.games.flashpoint.terrain.model.ColumnMeaning;
import org.cws.dsl.games.flashpoint.terrain.model.Row;
import org.cws.dsl.games.flashpoint.terrain.model.SheetLayout;
import org.cws.dsl.games.flashpoint.terrain.model.Terrain;
import org.cws.dsl.games.flashpoint.terrain.model.WorkbookTexts;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainCodes;
import org.cws.dsl.io.Limits;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** Guarantees that an Excel 97 workbook can hold all of a terrain set, within the limits for reading it again. */
public final class CapacityRules {
    private static final int LONGEST_TYPE_AND_LIMITS =
            "elevation".length() + "255".length() * ColumnMeaning.LIMITS.size();
    private static final int LONGEST_SHEET_NAME = 31;
    private static final Pattern NOT_IN_A_SHEET_NAME = Pattern.compile("[:\\\\/?*\\[\\]\\p{Cntrl}]|^'|'$");

    private final Diagnostics diagnostics;
    private long characters;

    public CapacityRules(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
    }

    /** Tells whether the set is small enough for the other rules to be worth applying. */
    public boolean check(Terrain terrain) {
        Span head = terrain.placement().head();
        int rows = terrain.rows().size();
        int columns = terrain.layout().columns().size();
        if (!within(head, rows, Limits.WORKBOOK_ROWS, "rows")
                || !within(terrain.layout().placement().head(), columns, Limits.WORKBOOK_COLUMNS, "columns")
                || !within(head, (rows + 1L) * columns, Limits.WORKBOOK_CELLS, "cells")) {
            return false;
        }
        checkFile(terrain.file());
        checkLayout(terrain.layout());
        terrain.rows().forEach(row -> checkRow(row, terrain.layout()));
        return within(head, characters, Limits.WORKBOOK_CHARACTERS, "characters");
    }

    private boolean within(Span place, long count, int most, String what) {
        if (count > most) {
            diagnostics.add(LanguageCodes.TOO_LARGE.at(
                    place, "the workbook would have " + count + " " + what + ", and the limit is " + most));
        }
        return count <= most;
    }

    private void checkFile(Sourced<String> file) {
        if (file.known()) {
            WorkbookTexts.fileFlaw(file.value())
                    .ifPresent(flaw -> diagnostics.add(LanguageCodes.UNUSABLE_NAME
                            .at(
                                    file.origin(),
                                    Wording.quoted(file.value()) + " cannot be the workbook's name: it " + flaw)
                            .help("give a name without a folder, such as " + Terrain.USUAL_FILE)));
        }
    }

    private void checkLayout(SheetLayout layout) {
        String sheet = layout.sheet().value();
        if (sheet.isBlank()
                || sheet.length() > LONGEST_SHEET_NAME
                || NOT_IN_A_SHEET_NAME.matcher(sheet).find()) {
            diagnostics.add(TerrainCodes.UNWRITABLE_CELL
                    .at(layout.sheet().origin(), Wording.quoted(sheet) + " cannot be a sheet's name")
                    .note("Excel takes 1 to 31 characters, without : \\ / ? * [ ] and without ' at either end"));
        } else {
            checkCell(layout.sheet().map(Cell.Text::new));
        }
        checkCell(layout.wet());
        checkCell(layout.dry());
        layout.columns().forEach(column -> checkCell(column.map(written -> new Cell.Text(written.header()))));
    }

    private void checkRow(Row row, SheetLayout layout) {
        if (row.label().is(String::isBlank)) {
            diagnostics.add(TerrainCodes.UNWRITABLE_CELL
                    .at(row.label().origin(), "the label is empty")
                    .note("a row without a name is dropped when the workbook is read"));
        }
        characters += LONGEST_TYPE_AND_LIMITS;
        checkCell(row.label().map(Cell.Text::new));
        row.values()
                .forEach((meaning, value) -> checkCell(
                        meaning == ColumnMeaning.WET ? row.wet().orElseThrow() ? layout.wet() : layout.dry() : value));
        row.cells().values().forEach(this::checkCell);
    }

    private void checkCell(Sourced<Cell> cell) {
        String text = cell.value().text();
        characters += text.length();
        if (cell.value() instanceof Cell.Numeric number && !number.fitsWorkbook()) {
            diagnostics.add(TerrainCodes.UNWRITABLE_CELL
                    .at(cell.origin(), "a workbook cannot hold " + Wording.quoted(text) + " exactly")
                    .help("round it to 15 digits"));
        } else if (cell.value() instanceof Cell.Text) {
            WorkbookTexts.textFlaw(text)
                    .ifPresent(flaw -> diagnostics.add(TerrainCodes.UNWRITABLE_CELL.at(
                            cell.origin(), "a workbook cannot hold this text: it " + flaw)));
        }
    }
}

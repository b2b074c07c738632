package org.cws.dsl.games.flashpoint.terrain.rules;

import java.util.regex.Pattern;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.flashpoint.model.ColumnMeaning;
import org.cws.dsl.games.flashpoint.model.FlashpointPackage.Literals;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.SheetLayout;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainCodes;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainSchema;
import org.cws.dsl.games.flashpoint.terrain.table.CellValues;
import org.cws.dsl.games.flashpoint.terrain.table.Columns;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;
import org.cws.dsl.games.flashpoint.terrain.table.TerrainTable;
import org.cws.dsl.games.flashpoint.terrain.table.WorkbookTexts;
import org.cws.dsl.io.Limits;
import org.cws.dsl.sheet.Cell;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;

/** Guarantees that an Excel 97 workbook can hold all of a terrain set, within the limits for reading it again. */
public final class CapacityRules {
    private static final int LONGEST_TYPE_AND_LIMITS = "elevation".length() + "255".length() * Columns.LIMITS.size();
    private static final int LONGEST_SHEET_NAME = 31;
    private static final Pattern NOT_IN_A_SHEET_NAME = Pattern.compile("[:\\\\/?*\\[\\]\\p{Cntrl}]|^'|'$");

    private final Diagnostics diagnostics;
    private long characters;

    public CapacityRules(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
    }

    /** Tells whether the set is small enough for the other rules to be worth applying. */
    public boolean check(TerrainSet terrain) {
        Span head = Origins.of(terrain);
        int rows = terrain.getRows().size();
        int columns = terrain.getLayout().getColumns().size();
        if (!within(head, rows, Limits.WORKBOOK_ROWS, "rows")
                || !within(Origins.of(terrain.getLayout()), columns, Limits.WORKBOOK_COLUMNS, "columns")
                || !within(head, (rows + 1L) * columns, Limits.WORKBOOK_CELLS, "cells")) {
            return false;
        }
        checkFile(TerrainSchema.FILE.of(terrain));
        checkLayout(terrain.getLayout());
        Rows.of(terrain).forEach(row -> checkRow(row, terrain.getLayout()));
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
                            .help("give a name without a folder, such as "
                                    + TerrainSchema.FILE.defaultValue().orElseThrow())));
        }
    }

    private void checkLayout(SheetLayout layout) {
        String sheet = layout.getSheet();
        if (sheet.isBlank()
                || sheet.length() > LONGEST_SHEET_NAME
                || NOT_IN_A_SHEET_NAME.matcher(sheet).find()) {
            diagnostics.add(TerrainCodes.UNWRITABLE_CELL
                    .at(layout, Literals.SHEET_LAYOUT__SHEET, Wording.quoted(sheet) + " cannot be a sheet's name")
                    .note("Excel takes 1 to 31 characters, without : \\ / ? * [ ] and without ' at either end"));
        } else {
            checkCell(new Cell.Text(sheet), layout, Literals.SHEET_LAYOUT__SHEET);
        }
        checkCell(CellValues.cell(layout.getWet()), layout, Literals.SHEET_LAYOUT__WET);
        checkCell(CellValues.cell(layout.getDry()), layout, Literals.SHEET_LAYOUT__DRY);
        layout.getColumns()
                .forEach(column -> checkCell(new Cell.Text(column.getHeader()), column, Literals.COLUMN__HEADER));
    }

    private void checkRow(Row row, SheetLayout layout) {
        if (row.getLabel().isBlank() && Origins.isKnown(row, Literals.ROW__LABEL)) {
            diagnostics.add(TerrainCodes.UNWRITABLE_CELL.at(
                    row,
                    Literals.ROW__LABEL,
                    "this row's label is empty, so it would be dropped when the workbook is read"));
        }
        characters += LONGEST_TYPE_AND_LIMITS;
        checkCell(new Cell.Text(row.getLabel()), row, Literals.ROW__LABEL);
        for (ColumnMeaning meaning : Columns.OPTIONAL) {
            Cell cell = TerrainTable.cell(layout, row, meaning);
            if (meaning == ColumnMeaning.WET) {
                // The two words are checked with the layout.
                characters += cell.text().length();
            } else {
                checkCell(cell, row, Rows.feature(meaning));
            }
        }
        row.getCells()
                .forEach(cell -> checkCell(
                        CellValues.cell(cell),
                        cell,
                        cell.getNumber() == null ? Literals.CELL_VALUE__TEXT : Literals.CELL_VALUE__NUMBER));
    }

    private void checkCell(Cell cell, EObject object, EStructuralFeature feature) {
        String text = cell.text();
        characters += text.length();
        if (cell instanceof Cell.Numeric number && !number.fitsWorkbook()) {
            diagnostics.add(TerrainCodes.UNWRITABLE_CELL
                    .at(object, feature, "a workbook cannot hold " + Wording.quoted(text) + " exactly")
                    .help("round it to 15 digits"));
        } else if (cell instanceof Cell.Text) {
            WorkbookTexts.textFlaw(text)
                    .ifPresent(flaw -> diagnostics.add(TerrainCodes.UNWRITABLE_CELL.at(
                            object, feature, "a workbook cannot hold this text: it " + flaw)));
        }
    }
}

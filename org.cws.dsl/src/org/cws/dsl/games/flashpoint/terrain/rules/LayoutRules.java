package org.cws.dsl.games.flashpoint.terrain.rules;

import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.games.flashpoint.model.Column;
import org.cws.dsl.games.flashpoint.model.ColumnMeaning;
import org.cws.dsl.games.flashpoint.model.ExtraCell;
import org.cws.dsl.games.flashpoint.model.FlashpointPackage.Literals;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.SheetLayout;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.games.flashpoint.terrain.files.HeaderRow;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainCodes;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainSchema;
import org.cws.dsl.games.flashpoint.terrain.table.CellValues;
import org.cws.dsl.games.flashpoint.terrain.table.Columns;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;
import org.cws.dsl.games.flashpoint.terrain.table.TerrainTable;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Spelling;
import org.cws.dsl.text.Wording;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Guarantees that every value has its column, and that the columns can be found again in the workbook. */
public record LayoutRules(TerrainSet terrain, Diagnostics diagnostics) {
    public void check() {
        SheetLayout layout = terrain.getLayout();
        String wet = CellValues.cell(layout.getWet()).text();
        if (Origins.isKnown(layout, Literals.SHEET_LAYOUT__WET)
                && Origins.isKnown(layout, Literals.SHEET_LAYOUT__DRY)
                && CellValues.cell(layout.getDry()).text().equals(wet)) {
            diagnostics.add(TerrainCodes.UNUSABLE_LAYOUT
                    .at(
                            layout,
                            Literals.SHEET_LAYOUT__DRY,
                            "wet and dry are both written " + Wording.quoted(wet)
                                    + ", so the scanner cannot tell them apart")
                    .related(Origins.of(layout, Literals.SHEET_LAYOUT__WET), "wet is here"));
        }
        if (Origins.isKnown(layout, Literals.SHEET_LAYOUT__COLUMNS) && checkMeanings(layout)) {
            checkValues();
            checkHeaders();
        }
    }

    /** The developer's own tools look columns up by their headers, and so does import. */
    private void checkHeaders() {
        SheetLayout layout = terrain.getLayout();
        if (EcoreUtil.equals(layout.getColumns(), Columns.usual())) {
            return;
        }
        Optional<HeaderRow> header = HeaderRow.find(TerrainTable.of(terrain)).filter(found -> found.row() == 0);
        for (int index = 0; index < layout.getColumns().size(); index++) {
            Column column = layout.getColumns().get(index);
            ColumnMeaning meaning = column.getMeaning();
            boolean usual = !Columns.isEssential(meaning)
                    || header.isEmpty() && column.getHeader().equals(Columns.header(meaning));
            if (!usual && header.map(found -> found.column(meaning)).orElse(-1) != index) {
                diagnostics.add(TerrainCodes.UNUSABLE_LAYOUT
                        .at(
                                column,
                                "the " + meaning.getLiteral() + " could not be found again under the header "
                                        + Wording.quoted(column.getHeader()))
                        .note("columns are looked up by their headers")
                        .help("write " + sample(meaning) + ", and give no other column a header like it"));
            }
        }
    }

    private boolean checkMeanings(SheetLayout layout) {
        Map<ColumnMeaning, Span> firsts = new EnumMap<>(ColumnMeaning.class);
        boolean usable = true;
        for (Column column : layout.getColumns()) {
            ColumnMeaning meaning = column.getMeaning();
            Span first = meaning == ColumnMeaning.NONE ? null : firsts.putIfAbsent(meaning, Origins.of(column));
            if (first != null) {
                usable = false;
                diagnostics.add(TerrainCodes.UNUSABLE_LAYOUT
                        .at(column, "two columns hold " + meaning.getLiteral() + ", and only one can")
                        .related(first, "the first is here"));
            }
        }
        List<ColumnMeaning> missing = Columns.ESSENTIAL.stream()
                .filter(meaning -> !firsts.containsKey(meaning))
                .toList();
        if (usable && !missing.isEmpty()) {
            diagnostics.add(TerrainCodes.UNUSABLE_LAYOUT
                    .at(
                            layout,
                            "the layout has no column for " + Wording.anyOf(missing, ColumnMeaning::getLiteral)
                                    + ", which the scanner needs")
                    .note(
                            "columns with the name, the type or a colour limit among them replace all others, even in a variant")
                    .help(
                            "to keep the other columns, leave out the name, type and limits; or list all that the rows need, as in: "
                                    + sample(missing.get(0))));
        }
        return usable && missing.isEmpty();
    }

    private void checkValues() {
        SheetLayout layout = terrain.getLayout();
        Map<String, Column> columns = Columns.byKey(layout);
        List<ColumnMeaning> absent = Columns.OPTIONAL.stream()
                .filter(meaning -> Columns.indexOf(layout, meaning) < 0)
                .toList();
        for (Row row : Rows.of(terrain)) {
            for (ColumnMeaning meaning : absent) {
                EAttribute feature = Rows.feature(meaning);
                boolean usual = meaning == ColumnMeaning.WEIGHT
                        && Rows.number(row, meaning)
                                .filter(weight -> weight.compareTo(BigDecimal.ONE) == 0)
                                .isPresent();
                if (row.eGet(feature) != null && Origins.isKnown(row, feature) && !usual) {
                    Diagnostic found = TerrainCodes.NO_SUCH_COLUMN
                            .at(
                                    row,
                                    feature,
                                    "the layout has no column for "
                                            + (meaning == ColumnMeaning.WET ? "wet or dry" : meaning.getLiteral())
                                            + ", so the value would be lost")
                            .related(Origins.of(layout), "the layout is here")
                            .note("if one of the columns holds it already, write that column with 'as "
                                    + meaning.getLiteral() + "'");
                    diagnostics.add(proposing(found, Columns.standard(meaning)));
                }
            }
            Set<String> filled = new HashSet<>();
            for (ExtraCell cell : row.getCells()) {
                if (Origins.isComplete(cell)) {
                    checkCell(row, cell, columns, !filled.add(cell.getColumn()));
                }
            }
        }
    }

    private void checkCell(Row row, ExtraCell cell, Map<String, Column> columns, boolean repeated) {
        String key = cell.getColumn();
        SheetLayout layout = terrain.getLayout();
        if (!columns.containsKey(key)) {
            Diagnostic found = TerrainCodes.NO_SUCH_COLUMN.at(
                    cell, "the layout has no column " + Wording.quoted(key) + ", so the cell would be lost");
            diagnostics.add(Spelling.nearest(key, columns.keySet())
                    .map(meant -> found.help("did you mean " + Wording.quoted(meant) + "?"))
                    .orElseGet(() -> proposing(found, Columns.of(key, ColumnMeaning.NONE))));
            return;
        }
        ColumnMeaning meaning = columns.get(key).getMeaning();
        String holds = "the column " + Wording.quoted(key) + " holds ";
        String text = Wording.quoted(CellValues.cell(cell).text());
        if (repeated) {
            diagnostics.add(TerrainCodes.NO_SUCH_COLUMN.at(cell, holds + "another cell of this row already"));
        } else if (Columns.isEssential(meaning) || Rows.fills(row, meaning)) {
            diagnostics.add(TerrainCodes.NO_SUCH_COLUMN
                    .at(cell, holds + "the row's " + meaning.getLiteral() + ", and has no room for a cell")
                    .help("delete the cell"));
        } else if (meaning == ColumnMeaning.WET) {
            String wet = Wording.quoted(CellValues.cell(layout.getWet()).text());
            String dry = Wording.quoted(CellValues.cell(layout.getDry()).text());
            diagnostics.add(TerrainCodes.ODD_CELL
                    .at(
                            cell,
                            holds + text + ", which is neither " + wet + " nor " + dry
                                    + ", so the scanner may misread it")
                    .help("correct it, or give the layout's wet and dry your own words"));
        } else if (meaning != ColumnMeaning.NONE && !CellValues.cell(cell).isBlank()) {
            diagnostics.add(TerrainCodes.ODD_CELL
                    .at(
                            cell,
                            holds + text + ", which is no number, so the scanner may misread this "
                                    + meaning.getLiteral())
                    .help("write a plain number, without a unit or a mark between thousands"));
        }
    }

    /** The column goes into the terrain's own layout, which a variant may first have to open. */
    private Diagnostic proposing(Diagnostic found, Column column) {
        Span declaration = Origins.of(terrain, Literals.TERRAIN_SET__ROWS);
        Span layout = Origins.of(terrain.getLayout(), Literals.SHEET_LAYOUT__COLUMNS);
        boolean own = declaration.contains(layout) && !layout.equals(Origins.of(terrain));
        String statement = own ? statement(column) : "layout { " + statement(column) + " }";
        Diagnostic advised = found.help("add to " + (own ? "the layout: " : "this terrain: ") + statement);
        Span block = own ? layout : declaration;
        SourceText text = block.source();
        if (text.isTable() || !text.content().startsWith("}", block.end() - 1)) {
            return advised;
        }
        int brace = block.end() - 1;
        String indent = text.indentAt(brace);
        String inserted = text.columnOf(brace) == indent.length() + 1
                ? SourceText.INDENT + statement + text.lineEnd() + indent
                : " " + statement + " ";
        return advised.fix(new Fix("Add " + statement(column), text.span(brace, brace), inserted));
    }

    private static String sample(ColumnMeaning meaning) {
        return statement(Columns.standard(meaning));
    }

    private static String statement(Column column) {
        return "column " + TerrainSchema.COLUMN.type().show(column);
    }
}

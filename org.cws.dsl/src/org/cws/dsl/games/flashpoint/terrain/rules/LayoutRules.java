package org.cws.dsl.games.flashpoint.terrain.rules;

import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.games.flashpoint.terrain.files.HeaderRow;
import org.cws.dsl.games.flashpoint.terrain.model.Cell;
import org.cws.dsl.games.flashpoint.terrain.model.Column;
import org.cws.dsl.games.flashpoint.terrain.model.ColumnMeaning;
import org.cws.dsl.games.flashpoint.terrain.model.Row;
import org.cws.dsl.games.flashpoint.terrain.model.SheetLayout;
import org.cws.dsl.games.flashpoint.terrain.model.Terrain;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainCodes;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainSchema;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Spelling;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.text.Wording;

/** Guarantees that every value has its column, and that the columns can be found again in the workbook. */
public record LayoutRules(Terrain terrain, Diagnostics diagnostics) {
    public void check() {
        SheetLayout layout = terrain.layout();
        String wet = layout.wet().value().text();
        if (layout.wet().known() && layout.dry().is(dry -> dry.text().equals(wet))) {
            diagnostics.add(TerrainCodes.UNUSABLE_LAYOUT
                    .at(layout.dry().origin(), "wet and dry are both written " + Wording.quoted(wet))
                    .related(layout.wet().origin(), "wet is here"));
        }
        if (layout.isSound() && checkMeanings(layout)) {
            checkValues();
            checkHeaders();
        }
    }

    /** The developer's own tools look columns up by their headers, and so does import. */
    private void checkHeaders() {
        SheetLayout layout = terrain.layout();
        if (layout.columns().stream().map(Sourced::value).toList().equals(SheetLayout.USUAL_COLUMNS)) {
            return;
        }
        Optional<HeaderRow> header = HeaderRow.find(terrain.table()).filter(found -> found.row() == 0);
        for (int index = 0; index < layout.columns().size(); index++) {
            Sourced<Column> column = layout.columns().get(index);
            ColumnMeaning meaning =
                    column.value().meaning().filter(ColumnMeaning::isEssential).orElse(null);
            boolean usual =
                    meaning == null || header.isEmpty() && column.value().equals(Column.standard(meaning));
            if (!usual && header.map(found -> found.column(meaning)).orElse(-1) != index) {
                diagnostics.add(TerrainCodes.UNUSABLE_LAYOUT
                        .at(
                                column.origin(),
                                "the " + meaning.word() + " could not be found again under the header "
                                        + Wording.quoted(column.value().header()))
                        .note("columns are looked up by their headers")
                        .help("write " + sample(meaning) + ", and give no other column a header like it"));
            }
        }
    }

    private boolean checkMeanings(SheetLayout layout) {
        Map<ColumnMeaning, Span> firsts = new EnumMap<>(ColumnMeaning.class);
        boolean usable = true;
        for (Sourced<Column> column : layout.columns()) {
            Optional<ColumnMeaning> meaning = column.value().meaning();
            Span first = meaning.isEmpty() ? null : firsts.putIfAbsent(meaning.get(), column.origin());
            if (first != null) {
                usable = false;
                diagnostics.add(TerrainCodes.UNUSABLE_LAYOUT
                        .at(column.origin(), "two columns hold " + meaning.get().word())
                        .related(first, "the first is here"));
            }
        }
        List<ColumnMeaning> missing = ColumnMeaning.ESSENTIAL.stream()
                .filter(meaning -> !firsts.containsKey(meaning))
                .toList();
        if (usable && !missing.isEmpty()) {
            diagnostics.add(TerrainCodes.UNUSABLE_LAYOUT
                    .at(
                            layout.placement().head(),
                            "the layout has no column for "
                                    + Wording.anyOf(missing.stream()
                                            .map(ColumnMeaning::word)
                                            .toList()))
                    .note(
                            "columns with the name, the type or a colour limit among them replace all others, even in a variant")
                    .help(
                            "to keep the other columns, leave out the name, type and limits; or list all that the rows need, as in: "
                                    + sample(missing.get(0))));
        }
        return usable && missing.isEmpty();
    }

    private void checkValues() {
        SheetLayout layout = terrain.layout();
        Map<String, Column> columns = layout.byKey();
        List<ColumnMeaning> absent = Stream.of(ColumnMeaning.values())
                .filter(meaning -> !layout.has(meaning))
                .toList();
        for (Row row : terrain.rows()) {
            for (ColumnMeaning meaning : absent) {
                Sourced<Cell> value = row.values().get(meaning);
                boolean usual = meaning == ColumnMeaning.WEIGHT
                        && row.number(meaning)
                                .filter(weight -> weight.compareTo(BigDecimal.ONE) == 0)
                                .isPresent();
                if (value != null && value.known() && !usual) {
                    Diagnostic found = TerrainCodes.NO_SUCH_COLUMN
                            .at(
                                    value.origin(),
                                    "the layout has no column for "
                                            + (meaning == ColumnMeaning.WET ? "wet or dry" : meaning.word()))
                            .related(layout.placement().head(), "the layout is here")
                            .note("if one of the columns holds it already, write that column with 'as " + meaning.word()
                                    + "'");
                    diagnostics.add(proposing(found, Column.standard(meaning)));
                }
            }
            row.cells().forEach((key, cell) -> {
                if (cell.known()) {
                    checkCell(key, cell, columns);
                }
            });
        }
    }

    private void checkCell(String key, Sourced<Cell> cell, Map<String, Column> columns) {
        SheetLayout layout = terrain.layout();
        if (!columns.containsKey(key)) {
            Diagnostic found =
                    TerrainCodes.NO_SUCH_COLUMN.at(cell.origin(), "the layout has no column " + Wording.quoted(key));
            diagnostics.add(Spelling.nearest(key, columns.keySet())
                    .map(meant -> found.help("did you mean " + Wording.quoted(meant) + "?"))
                    .orElseGet(() -> proposing(found, new Column(key, Optional.empty()))));
            return;
        }
        ColumnMeaning meaning = columns.get(key).meaning().orElse(null);
        String holds = "the column " + Wording.quoted(key) + " holds ";
        String text = Wording.quoted(cell.value().text());
        if (meaning != null && meaning.isEssential()) {
            diagnostics.add(TerrainCodes.NO_SUCH_COLUMN
                    .at(cell.origin(), holds + "the row's " + meaning.word() + ", and has no room for a cell")
                    .help("delete the cell"));
        } else if (meaning == ColumnMeaning.WET) {
            String wet = Wording.quoted(layout.wet().value().text());
            String dry = Wording.quoted(layout.dry().value().text());
            diagnostics.add(TerrainCodes.ODD_CELL
                    .at(cell.origin(), holds + text + ", which is neither " + wet + " nor " + dry)
                    .help("correct it, or give the layout's wet and dry your own words"));
        } else if (meaning != null && !cell.value().isBlank()) {
            diagnostics.add(TerrainCodes.ODD_CELL
                    .at(cell.origin(), holds + text + ", which is kept as text and is no " + meaning.word())
                    .help("write a plain number, without a unit or a mark between thousands"));
        }
    }

    /** The column goes into the terrain's own layout, which a variant may first have to open. */
    private Diagnostic proposing(Diagnostic found, Column column) {
        Span declaration = terrain.placement().whole();
        Span layout = terrain.layout().placement().whole();
        boolean own = declaration.contains(layout)
                && !layout.equals(terrain.placement().head());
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
        return advised.fix(
                new Fix("Add " + statement(column), List.of(new TextEdit(text.span(brace, brace), inserted))));
    }

    private static String sample(ColumnMeaning meaning) {
        return statement(Column.standard(meaning));
    }

    private static String statement(Column column) {
        return "column " + TerrainSchema.COLUMN.type().show(column);
    }
}

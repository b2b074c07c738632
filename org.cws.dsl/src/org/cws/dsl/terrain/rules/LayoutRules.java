package org.cws.dsl.terrain.rules;

import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.terrain.TerrainCodes;
import org.cws.dsl.terrain.files.HeaderRow;
import org.cws.dsl.terrain.model.Cell;
import org.cws.dsl.terrain.model.Column;
import org.cws.dsl.terrain.model.Meaning;
import org.cws.dsl.terrain.model.Row;
import org.cws.dsl.terrain.model.SheetLayout;
import org.cws.dsl.terrain.model.Terrain;
import org.cws.dsl.terrain.schema.TerrainSchema;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Spelling;
import org.cws.dsl.text.Wording;

/** Guarantees that every value has its column, and that the columns can be found again in the workbook. */
public final class LayoutRules {
    private LayoutRules() {}

    public static void check(Terrain terrain, Diagnostics diagnostics) {
        SheetLayout layout = terrain.layout();
        if (layout.wet().known()
                && layout.dry().is(dry -> dry.text().equals(layout.wet().value().text()))) {
            diagnostics.add(TerrainCodes.UNUSABLE_LAYOUT
                    .at(
                            layout.dry().origin(),
                            "wet and dry are both written "
                                    + Wording.quoted(layout.wet().value().text()))
                    .related(layout.wet().origin(), "wet is here"));
        }
        if (layout.isSound() && checkMeanings(layout, diagnostics)) {
            checkValues(terrain, diagnostics);
            checkHeaders(terrain, diagnostics);
        }
    }

    /** The developer's own tools look columns up by their headers, and so does import. */
    private static void checkHeaders(Terrain terrain, Diagnostics diagnostics) {
        SheetLayout layout = terrain.layout();
        if (layout.columns().stream().map(Sourced::value).toList().equals(SheetLayout.USUAL_COLUMNS)) {
            return;
        }
        Optional<HeaderRow> header = HeaderRow.find(terrain.table()).filter(found -> found.row() == 0);
        for (int index = 0; index < layout.columns().size(); index++) {
            Sourced<Column> column = layout.columns().get(index);
            Meaning meaning =
                    column.value().meaning().filter(Meaning::isEssential).orElse(null);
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

    private static boolean checkMeanings(SheetLayout layout, Diagnostics diagnostics) {
        Map<Meaning, Span> firsts = new EnumMap<>(Meaning.class);
        boolean usable = true;
        for (Sourced<Column> column : layout.columns()) {
            Optional<Meaning> meaning = column.value().meaning();
            Span first = meaning.isEmpty() ? null : firsts.putIfAbsent(meaning.get(), column.origin());
            if (first != null) {
                usable = false;
                diagnostics.add(TerrainCodes.UNUSABLE_LAYOUT
                        .at(column.origin(), "two columns hold " + meaning.get().word())
                        .related(first, "the first is here"));
            }
        }
        List<Meaning> missing = Stream.of(Meaning.values())
                .filter(meaning -> meaning.isEssential() && !firsts.containsKey(meaning))
                .toList();
        if (usable && !missing.isEmpty()) {
            diagnostics.add(TerrainCodes.UNUSABLE_LAYOUT
                    .at(
                            layout.placement().head(),
                            "the layout has no column for "
                                    + Wording.anyOf(
                                            missing.stream().map(Meaning::word).toList()))
                    .note("a layout lists all its columns, even in a variant")
                    .help("add, for example: " + sample(missing.get(0))));
        }
        return usable && missing.isEmpty();
    }

    private static void checkValues(Terrain terrain, Diagnostics diagnostics) {
        SheetLayout layout = terrain.layout();
        Map<String, Column> columns = layout.byKey();
        List<Meaning> absent = Stream.of(Meaning.values())
                .filter(meaning -> !layout.has(meaning))
                .toList();
        for (Row row : terrain.rows()) {
            for (Meaning meaning : absent) {
                Sourced<Cell> value = row.values().get(meaning);
                boolean usual = meaning == Meaning.WEIGHT
                        && row.number(meaning)
                                .filter(weight -> weight.compareTo(BigDecimal.ONE) == 0)
                                .isPresent();
                if (value != null && value.known() && !usual) {
                    diagnostics.add(TerrainCodes.NO_SUCH_COLUMN
                            .at(
                                    value.origin(),
                                    "the layout has no column for "
                                            + (meaning == Meaning.WET ? "wet or dry" : meaning.word()))
                            .related(layout.placement().head(), "the layout is here")
                            .help("add 'as " + meaning.word() + "' to the column that holds it, or add: "
                                    + sample(meaning)));
                }
            }
            row.cells().forEach((key, cell) -> {
                if (cell.known()) {
                    checkCell(key, cell, columns, layout, diagnostics);
                }
            });
        }
    }

    private static void checkCell(
            String key, Sourced<Cell> cell, Map<String, Column> columns, SheetLayout layout, Diagnostics diagnostics) {
        if (!columns.containsKey(key)) {
            diagnostics.add(TerrainCodes.NO_SUCH_COLUMN
                    .at(cell.origin(), "the layout has no column " + Wording.quoted(key))
                    .help(Spelling.nearest(key, columns.keySet())
                            .map(meant -> "did you mean " + Wording.quoted(meant) + "?")
                            .orElse("list it in a layout, with all the other columns")));
            return;
        }
        Optional<Meaning> meaning = columns.get(key).meaning();
        String holds = "the column " + Wording.quoted(key) + " holds "
                + Wording.quoted(cell.value().text());
        if (meaning.filter(Meaning::isEssential).isPresent()) {
            diagnostics.add(TerrainCodes.NO_SUCH_COLUMN.at(
                    cell.origin(),
                    "the column " + Wording.quoted(key) + " holds the row's "
                            + meaning.get().word() + ", and has no room for a cell"));
        } else if (meaning.equals(Optional.of(Meaning.WET))) {
            diagnostics.add(TerrainCodes.ODD_CELL
                    .at(
                            cell.origin(),
                            holds + ", which is neither "
                                    + Wording.quoted(layout.wet().value().text()) + " nor "
                                    + Wording.quoted(layout.dry().value().text()))
                    .help("correct it, or give the layout's wet and dry your own words"));
        } else if (meaning.isPresent() && !cell.value().isBlank()) {
            diagnostics.add(TerrainCodes.ODD_CELL
                    .at(
                            cell.origin(),
                            holds + ", which is kept as text and is no "
                                    + meaning.get().word())
                    .help("write a plain number, without a unit or a mark between thousands"));
        }
    }

    private static String sample(Meaning meaning) {
        return "column " + TerrainSchema.COLUMN.type().show(Column.standard(meaning));
    }
}

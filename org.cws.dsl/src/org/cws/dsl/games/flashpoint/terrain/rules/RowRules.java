package org.cws.dsl.games.flashpoint.terrain.rules;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.flashpoint.terrain.model.Cell;
import org.cws.dsl.games.flashpoint.terrain.model.ColumnMeaning;
import org.cws.dsl.games.flashpoint.terrain.model.Row;
import org.cws.dsl.games.flashpoint.terrain.model.RowType;
import org.cws.dsl.games.flashpoint.terrain.model.Terrain;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainCodes;
import org.cws.dsl.schema.NearMisses;
import org.cws.dsl.text.Wording;

/** Guarantees that rows have names of their own, and the values that their type needs. */
public record RowRules(Terrain terrain, Diagnostics diagnostics) {
    public void check() {
        for (RowType type : RowType.values()) {
            checkNames(terrain.rows(type));
        }
        checkRamp(terrain.levels());
        checkSlopes();
        checkEdges();
        for (Row row : terrain.rows()) {
            row.values().forEach((meaning, value) -> {
                if (meaning != ColumnMeaning.HEIGHT
                        && value.is(cell -> cell instanceof Cell.Numeric number
                                && number.value().signum() < 0)) {
                    diagnostics.add(TerrainCodes.NEGATIVE_VALUE.at(
                            value.origin(), meaning.word() + " " + value.value().text() + " is below 0"));
                }
            });
        }
    }

    private void checkNames(List<Row> rows) {
        Map<String, Row> byLabel = new HashMap<>();
        for (Row row : rows) {
            Row first = byLabel.putIfAbsent(row.label().value().strip(), row);
            if (first != null) {
                diagnostics.add(TerrainCodes.REPEATED_ROW
                        .at(
                                row.label().origin(),
                                "there are two " + row.type().word() + " rows named "
                                        + Wording.quoted(row.label().value()))
                        .related(first.label().origin(), "the first is here")
                        .help("give one of them another label"));
            }
        }
    }

    /** A level with exactly the label of one of the ramp's is a repeated row instead. */
    private void checkRamp(List<Row> levels) {
        Map<String, Row> ramp = new HashMap<>();
        levels.stream()
                .filter(level -> level.form() == Row.Form.RAMP)
                .forEach(level -> ramp.put(NearMisses.likeness(level.label().value()), level));
        for (Row level : levels) {
            Row meant = ramp.getOrDefault(
                    NearMisses.likeness(level.name().value()),
                    ramp.get(NearMisses.likeness(level.label().value())));
            if (meant != null
                    && level.form() != Row.Form.RAMP
                    && !level.label().value().strip().equals(meant.label().value())) {
                diagnostics.add(
                        TerrainCodes.MISSED_ROW
                                .at(
                                        level.name().origin(),
                                        "level " + level.name() + " is added as level " + (levels.indexOf(level) + 1)
                                                + ", and does not change the ramp's "
                                                + Wording.quoted(meant.label().value()))
                                .related(meant.label().origin(), "the ramp is here")
                                .note("the levels of a ramp cannot be changed one by one")
                                .help(
                                        "to change it, write 'remove ramp' and list the levels; to add one, choose a name less like it"));
            }
        }
    }

    private void checkSlopes() {
        List<Row> slopes = terrain.rows(RowType.SLOPE);
        if (slopes.isEmpty() && !terrain.placement().damaged()) {
            diagnostics.add(TerrainCodes.SLOPE_COUNT
                    .at(terrain.placement().head(), "there is no slope row")
                    .note("nothing says which hex sides are too steep for vehicles")
                    .help("add, for example: slope Steep { height 100 m }"));
        } else if (slopes.size() > 1) {
            diagnostics.add(TerrainCodes.SLOPE_COUNT
                    .at(
                            slopes.get(1).label().origin(),
                            "there are " + slopes.size() + " slope rows, and a workbook has one")
                    .related(slopes.get(0).label().origin(), "the first is here")
                    .help("keep one; a variant can restate or remove the inherited one"));
        }
    }

    private void checkEdges() {
        OptionalInt column = terrain.layout().indexOf(ColumnMeaning.WET);
        List<Row> undecided = terrain.rows(RowType.EDGE).stream()
                .filter(edge -> edge.wet().isEmpty())
                .toList();
        if (column.isPresent()) {
            String key = List.copyOf(terrain.layout().byKey().keySet()).get(column.getAsInt());
            undecided.stream()
                    .filter(edge -> !edge.cells().containsKey(key))
                    .forEach(edge -> diagnostics.add(TerrainCodes.NEITHER_WET_NOR_DRY
                            .at(edge.name().origin(), edge.title() + " is neither wet nor dry")
                            .note("amphibious vehicles can swim only a wet obstacle")
                            .help("say wet or dry")));
        } else if (!undecided.isEmpty() && terrain.layout().isSound()) {
            diagnostics.add(TerrainCodes.NEITHER_WET_NOR_DRY
                    .at(
                            terrain.layout().placement().head(),
                            Wording.count(undecided.size(), "edge is", "edges are")
                                    + " neither wet nor dry, and the layout has no column for that")
                    .note("the scanner's own workbook has it in column G")
                    .help("add a column 'as wet' to the layout, and say wet or dry in each edge"));
        }
    }
}

package org.cws.dsl.games.flashpoint.terrain.rules;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.flashpoint.model.ColumnMeaning;
import org.cws.dsl.games.flashpoint.model.ExtraCell;
import org.cws.dsl.games.flashpoint.model.FlashpointPackage.Literals;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.RowType;
import org.cws.dsl.games.flashpoint.model.SheetLayout;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainCodes;
import org.cws.dsl.games.flashpoint.terrain.table.Columns;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;
import org.cws.dsl.text.Likeness;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Wording;
import org.eclipse.emf.ecore.EAttribute;

/** Guarantees that rows have names of their own, and the values that their type needs. */
public record RowRules(TerrainSet terrain, Diagnostics diagnostics) {
    public void check() {
        for (RowType type : RowType.values()) {
            checkNames(Rows.of(terrain, type));
        }
        checkRamp(Rows.levels(terrain));
        checkSlopes();
        checkEdges();
        for (Row row : terrain.getRows()) {
            checkSign(row, Literals.ROW__VISIBILITY, row.getVisibility());
            checkSign(row, Literals.ROW__COVER, row.getCover());
            checkSign(row, Literals.ROW__MOBILITY, row.getMobility());
            checkSign(row, Literals.ROW__WEIGHT, row.getWeight());
        }
    }

    private void checkSign(Row row, EAttribute feature, BigDecimal value) {
        if (value != null && value.signum() < 0 && Origins.isKnown(row, feature)) {
            diagnostics.add(TerrainCodes.NEGATIVE_VALUE.at(
                    row,
                    feature,
                    feature.getName() + " " + value.toPlainString()
                            + " is below 0, and what the scanner makes of that is not known"));
        }
    }

    private void checkNames(List<Row> rows) {
        Map<String, Row> byLabel = new HashMap<>();
        for (Row row : rows) {
            Row first = byLabel.putIfAbsent(row.getLabel().strip(), row);
            if (first != null) {
                diagnostics.add(TerrainCodes.REPEATED_ROW
                        .at(
                                row,
                                Literals.ROW__LABEL,
                                "there are two " + row.getType().getLiteral() + " rows named "
                                        + Wording.quoted(row.getLabel()))
                        .related(Origins.of(first, Literals.ROW__LABEL), "the first is here")
                        .help("give one of them another label"));
            }
        }
    }

    /** A level with exactly the label of one of the ramp's is a repeated row instead. */
    private void checkRamp(List<Row> levels) {
        Map<String, Row> ramp = new HashMap<>();
        levels.stream().filter(Row::isInRamp).forEach(level -> ramp.put(Likeness.bare(level.getLabel()), level));
        for (Row level : levels) {
            Row meant = ramp.getOrDefault(Likeness.bare(level.getName()), ramp.get(Likeness.bare(level.getLabel())));
            if (meant != null && !level.isInRamp() && !level.getLabel().strip().equals(meant.getLabel())) {
                diagnostics.add(
                        TerrainCodes.MISSED_ROW
                                .at(
                                        level,
                                        "level " + level.getName() + " is added as level " + (levels.indexOf(level) + 1)
                                                + ", and does not change the ramp's "
                                                + Wording.quoted(meant.getLabel()))
                                .related(Origins.of(meant, Literals.ROW__LABEL), "the ramp is here")
                                .note("the levels of a ramp cannot be changed one by one")
                                .help(
                                        "to change it, write 'remove ramp' and list the levels; to add one, choose a name less like it"));
            }
        }
    }

    private void checkSlopes() {
        List<Row> slopes = Rows.of(terrain, RowType.SLOPE);
        if (slopes.isEmpty() && Origins.isComplete(terrain)) {
            diagnostics.add(TerrainCodes.SLOPE_COUNT
                    .at(terrain, "there is no slope row, so nothing says which hex sides are too steep for vehicles")
                    .help("add, for example: slope Steep { height 100 m }"));
        } else if (slopes.size() > 1) {
            diagnostics.add(TerrainCodes.SLOPE_COUNT
                    .at(
                            slopes.get(1),
                            Literals.ROW__LABEL,
                            "there are " + slopes.size()
                                    + " slope rows, and it is not known which one the scanner takes")
                    .related(Origins.of(slopes.get(0), Literals.ROW__LABEL), "the first is here")
                    .help("keep one; a variant can restate or remove the inherited one"));
        }
    }

    private void checkEdges() {
        SheetLayout layout = terrain.getLayout();
        int column = Columns.indexOf(layout, ColumnMeaning.WET);
        List<Row> undecided = Rows.of(terrain, RowType.EDGE).stream()
                .filter(edge -> edge.getWet() == null)
                .toList();
        if (column >= 0) {
            String key = List.copyOf(Columns.byKey(layout).keySet()).get(column);
            undecided.stream()
                    .filter(edge ->
                            edge.getCells().stream().map(ExtraCell::getColumn).noneMatch(key::equals))
                    .forEach(edge -> diagnostics.add(TerrainCodes.NEITHER_WET_NOR_DRY
                            .at(
                                    edge,
                                    Rows.title(edge)
                                            + " is neither wet nor dry, so it is left open whether vehicles can swim "
                                            + "it")
                            .note("amphibious vehicles can swim only a wet obstacle")
                            .help("say wet or dry")));
        } else if (!undecided.isEmpty() && Origins.isKnown(layout, Literals.SHEET_LAYOUT__COLUMNS)) {
            diagnostics.add(TerrainCodes.NEITHER_WET_NOR_DRY
                    .at(
                            layout,
                            Wording.count(undecided.size(), "edge is", "edges are")
                                    + " neither wet nor dry, and the layout has no column to say where vehicles can "
                                    + "swim")
                    .note("the scanner's own workbook has it in column G")
                    .help("add a column 'as wet' to the layout, and say wet or dry in each edge"));
        }
    }
}

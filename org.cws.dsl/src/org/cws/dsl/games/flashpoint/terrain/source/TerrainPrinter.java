package org.cws.dsl.games.flashpoint.terrain.source;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.cws.dsl.games.flashpoint.model.ColumnMeaning;
import org.cws.dsl.games.flashpoint.model.ExtraCell;
import org.cws.dsl.games.flashpoint.model.FlashpointPackage.Literals;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.RowType;
import org.cws.dsl.games.flashpoint.model.SheetLayout;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.games.flashpoint.terrain.colour.RowColour;
import org.cws.dsl.games.flashpoint.terrain.schema.RowSchema;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainSchema;
import org.cws.dsl.games.flashpoint.terrain.schema.WrittenColour;
import org.cws.dsl.games.flashpoint.terrain.table.CellValues;
import org.cws.dsl.games.flashpoint.terrain.table.Columns;
import org.cws.dsl.games.flashpoint.terrain.table.Ramp;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;
import org.cws.dsl.schema.Section;
import org.cws.dsl.sheet.Cell;
import org.cws.dsl.syntax.Names;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;
import org.eclipse.emf.ecore.EAttribute;

/** Prints a terrain set, with each road and edge where its companion stands among the hex rows. */
public record TerrainPrinter(TerrainSet terrain) {
    public Node print(String name) {
        List<Node> statements =
                new ArrayList<>(List.of(TerrainSchema.FILE.statementIn(terrain), layout(), elevations()));
        Map<RowType, Deque<Row>> waiting = new EnumMap<>(RowType.class);
        for (RowType type : List.of(RowType.ROAD, RowType.SLOPE, RowType.EDGE)) {
            waiting.put(type, new ArrayDeque<>(Rows.of(terrain, type)));
        }
        for (Row hex : Rows.of(terrain, RowType.HEX)) {
            if (!hex.isCompanion()) {
                statements.add(element(hex, Optional.empty()));
                continue;
            }
            Deque<Row> owners = waiting.get(hex.getOwner().getType());
            boolean found = false;
            while (!found && !owners.isEmpty()) {
                Row owner = owners.remove();
                found = owner == hex.getOwner();
                statements.add(element(owner, found ? Optional.of(hex) : Optional.empty()));
            }
        }
        waiting.values().forEach(rest -> rest.forEach(row -> statements.add(element(row, Optional.empty()))));
        return Node.element(TerrainSchema.TERRAIN, name, name, statements);
    }

    /** Each row of the workbook on its own, with its paint and its ranges. */
    public Node printExplicit(String name) {
        List<Node> elevations = new ArrayList<>(List.of(
                TerrainSchema.STEP.statementIn(terrain.getElevations()),
                TerrainSchema.BASE.statementIn(terrain.getElevations())));
        List<Node> statements = new ArrayList<>(List.of(TerrainSchema.FILE.statementIn(terrain), layout()));
        for (RowType type : RowType.values()) {
            Names names = new Names();
            for (Row row : Rows.of(terrain, type)) {
                Section section = TerrainSchema.section(row);
                List<Node> own = values(section, row);
                if (section != RowSchema.OTHERWISE) {
                    own.add(paint(section, colourOf(row)));
                    own.add(range(section, RowSchema.MATCHES, colourOf(row)));
                }
                String unique = names.claim(row.getName(), "Row");
                (type == RowType.ELEVATION ? elevations : statements)
                        .add(Node.element(section, unique, row.getLabel(), section.inOrder(own)));
            }
        }
        statements.add(Node.of(TerrainSchema.ELEVATIONS, elevations));
        return Node.element(TerrainSchema.TERRAIN, name, name, statements);
    }

    private Node layout() {
        SheetLayout layout = terrain.getLayout();
        List<Node> statements = new ArrayList<>(List.of(TerrainSchema.SHEET.statementIn(layout)));
        Sourced<Cell> wet = Origins.sourced(layout, Literals.SHEET_LAYOUT__WET, CellValues.cell(layout.getWet()));
        Sourced<Cell> dry = Origins.sourced(layout, Literals.SHEET_LAYOUT__DRY, CellValues.cell(layout.getDry()));
        if (Columns.indexOf(layout, ColumnMeaning.WET) >= 0
                || !wet.is(CellValues.WET::equals)
                || !dry.is(CellValues.DRY::equals)) {
            statements.addAll(
                    List.of(TerrainSchema.WET_WORD.placedStatement(wet), TerrainSchema.DRY_WORD.placedStatement(dry)));
        }
        layout.getColumns()
                .forEach(column ->
                        statements.add(TerrainSchema.COLUMN.placedStatement(Sourced.of(column, Origins.of(column)))));
        return Node.of(TerrainSchema.LAYOUT, statements);
    }

    private Node elevations() {
        List<Row> ramp = Rows.levels(terrain).stream().filter(Row::isInRamp).toList();
        int tolerance = ramp.isEmpty() ? commonestTolerance() : toleranceOf(ramp);
        List<Node> statements = new ArrayList<>(List.of(
                TerrainSchema.STEP.statementIn(terrain.getElevations()),
                TerrainSchema.BASE.statementIn(terrain.getElevations()),
                TerrainSchema.TOLERANCE.statement(tolerance)));
        for (Row row : Rows.of(terrain, RowType.ELEVATION)) {
            if (Rows.isCatchAll(row)) {
                statements.add(named(RowSchema.OTHERWISE, row, values(RowSchema.OTHERWISE, row)));
            } else if (!row.isInRamp()) {
                List<Node> own = values(RowSchema.LEVEL, row);
                own.addAll(colour(RowSchema.LEVEL, colourOf(row)));
                if (RowColour.of(row.getColor()).reach() == tolerance) {
                    own.removeIf(statement -> statement.member().keyword().equals(RowSchema.TOLERANCE));
                }
                statements.add(named(RowSchema.LEVEL, row, own));
            } else if (row == ramp.get(0)) {
                statements.add(TerrainSchema.RAMP.placedStatement(colourOf(row).map(unused -> Ramp.spanning(ramp))));
            }
        }
        return Node.of(TerrainSchema.ELEVATIONS, statements);
    }

    private static int toleranceOf(List<Row> ramp) {
        int actual = RowColour.of(ramp.get(0).getColor()).reach();
        return Ramp.spanning(ramp).narrowed(RowColour.USUAL_TOLERANCE) == actual ? RowColour.USUAL_TOLERANCE : actual;
    }

    private int commonestTolerance() {
        Map<Integer, Integer> uses = new TreeMap<>();
        Rows.levels(terrain).stream()
                .filter(row -> colourOf(row).is(RowColour::isCentred))
                .forEach(row -> uses.merge(RowColour.of(row.getColor()).reach(), 1, Integer::sum));
        return uses.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(RowColour.USUAL_TOLERANCE);
    }

    private static Node element(Row row, Optional<Row> companion) {
        Section section = TerrainSchema.section(row);
        List<Node> statements = values(section, row);
        statements.addAll(colour(section, colourOf(row)));
        companion.ifPresent(hex -> {
            Section kind = hex.isIgnored() ? RowSchema.IGNORED_IN_HEX : RowSchema.IN_HEX;
            Node block = Node.of(kind, values(kind, hex));
            String label = hex.getLabel();
            statements.add(
                    label.equals(Rows.companionLabel(row, hex.isIgnored()))
                            ? block
                            : block.withLabel(Literal.text(label)));
        });
        return named(section, row, statements);
    }

    private static Node named(Section section, Row row, List<Node> statements) {
        return Node.element(section, row.getName(), row.getLabel(), section.inOrder(statements));
    }

    /** The shortest that loses nothing: a colour and a tolerance, or ranges, or both a colour and ranges. */
    private static List<Node> colour(Section section, Sourced<RowColour> colour) {
        if (colour.is(RowColour::isCentred)) {
            Node tolerance =
                    RowSchema.property(section, RowSchema.TOLERANCE).placedStatement(colour.map(RowColour::reach));
            return List.of(paint(section, colour), tolerance);
        } else if (colour.value().equals(RowColour.of(colour.value().range()))) {
            return List.of(range(section, RowSchema.COLOR, colour));
        }
        return List.of(paint(section, colour), range(section, RowSchema.MATCHES, colour));
    }

    private static Node paint(Section section, Sourced<RowColour> colour) {
        return RowSchema.property(section, RowSchema.COLOR)
                .placedStatement(colour.map(own -> WrittenColour.of(own.paint())));
    }

    private static Node range(Section section, String keyword, Sourced<RowColour> colour) {
        return RowSchema.property(section, keyword).placedStatement(colour.map(own -> WrittenColour.of(own.range())));
    }

    private static List<Node> values(Section section, Row row) {
        List<Node> statements = new ArrayList<>();
        for (ColumnMeaning meaning : Columns.OPTIONAL) {
            EAttribute feature = Rows.feature(meaning);
            Object value = row.eGet(feature);
            if (value instanceof Boolean wet) {
                statements.add(
                        (wet ? RowSchema.WET : RowSchema.DRY).placedStatement(Origins.sourced(row, feature, true)));
            } else if (value != null) {
                statements.add(RowSchema.property(section, meaning.getLiteral())
                        .placedStatement(Origins.sourced(row, feature, value)));
            }
        }
        for (ExtraCell cell : row.getCells()) {
            Node content = RowSchema.CONTENT.placedStatement(Sourced.of(CellValues.cell(cell), Origins.of(cell)));
            statements.add(Node.of(RowSchema.CELL, List.of(content)).withName(Literal.text(cell.getColumn())));
        }
        return statements;
    }

    private static Sourced<RowColour> colourOf(Row row) {
        return Origins.sourced(row, Literals.ROW__COLOR, RowColour.of(row.getColor()));
    }
}

package org.cws.dsl.games.flashpoint.terrain.source;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.cws.dsl.games.flashpoint.terrain.model.Cell;
import org.cws.dsl.games.flashpoint.terrain.model.ColumnMeaning;
import org.cws.dsl.games.flashpoint.terrain.model.Ramp;
import org.cws.dsl.games.flashpoint.terrain.model.Row;
import org.cws.dsl.games.flashpoint.terrain.model.RowColour;
import org.cws.dsl.games.flashpoint.terrain.model.RowType;
import org.cws.dsl.games.flashpoint.terrain.model.SheetLayout;
import org.cws.dsl.games.flashpoint.terrain.model.Terrain;
import org.cws.dsl.games.flashpoint.terrain.schema.RowSchema;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainSchema;
import org.cws.dsl.games.flashpoint.terrain.schema.WrittenColour;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.syntax.Names;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** Says a terrain set in the language, with each road and edge where its companion stands among the hex rows. */
public record TerrainPrinter(Terrain terrain) {
    public Node print(String name) {
        List<Node> statements =
                new ArrayList<>(List.of(TerrainSchema.FILE.placedStatement(terrain.file()), layout(), elevations()));
        Map<RowType, Deque<Row>> waiting = new EnumMap<>(RowType.class);
        for (RowType type : List.of(RowType.ROAD, RowType.SLOPE, RowType.EDGE)) {
            waiting.put(type, new ArrayDeque<>(terrain.rows(type)));
        }
        for (Row hex : terrain.rows(RowType.HEX)) {
            if (!hex.form().isCompanion()) {
                statements.add(element(hex, Optional.empty()));
                continue;
            }
            Deque<Row> owners = waiting.get(hex.form().owner());
            boolean found = false;
            while (!found && !owners.isEmpty()) {
                Row owner = owners.remove();
                found = owner.name().equals(hex.name());
                statements.add(element(owner, found ? Optional.of(hex) : Optional.empty()));
            }
        }
        waiting.values().forEach(rest -> rest.forEach(row -> statements.add(element(row, Optional.empty()))));
        return Node.element(TerrainSchema.TERRAIN, name, name, statements);
    }

    /** Each row of the workbook on its own, with its paint and its ranges. */
    public Node printExplicit(String name) {
        List<Node> elevations = new ArrayList<>(List.of(
                TerrainSchema.STEP.placedStatement(terrain.step()),
                TerrainSchema.BASE.placedStatement(terrain.base())));
        List<Node> statements = new ArrayList<>(List.of(TerrainSchema.FILE.placedStatement(terrain.file()), layout()));
        for (RowType type : RowType.values()) {
            Names names = new Names();
            for (Row row : terrain.rows(type)) {
                Section section = TerrainSchema.section(row);
                List<Node> own = values(section, row);
                if (section != RowSchema.OTHERWISE) {
                    own.add(paint(section, row.colour()));
                    own.add(range(section, RowSchema.MATCHES, row.colour()));
                }
                Row alone = row.declaredAs(names.claim(row.name().value(), "Row"), Row.Form.OWN);
                (type == RowType.ELEVATION ? elevations : statements).add(named(section, alone, own));
            }
        }
        statements.add(Node.of(TerrainSchema.ELEVATIONS, elevations));
        return Node.element(TerrainSchema.TERRAIN, name, name, statements);
    }

    private Node layout() {
        SheetLayout layout = terrain.layout();
        List<Node> statements = new ArrayList<>(List.of(TerrainSchema.SHEET.placedStatement(layout.sheet())));
        if (layout.has(ColumnMeaning.WET)
                || !layout.wet().is(SheetLayout.USUAL_WET::equals)
                || !layout.dry().is(SheetLayout.USUAL_DRY::equals)) {
            statements.addAll(List.of(
                    TerrainSchema.WET_WORD.placedStatement(layout.wet()),
                    TerrainSchema.DRY_WORD.placedStatement(layout.dry())));
        }
        layout.columns().forEach(column -> statements.add(TerrainSchema.COLUMN.placedStatement(column)));
        return Node.of(TerrainSchema.LAYOUT, statements);
    }

    private Node elevations() {
        List<Row> ramp = terrain.levels().stream()
                .filter(row -> row.form() == Row.Form.RAMP)
                .toList();
        int tolerance = ramp.isEmpty() ? commonestTolerance() : toleranceOf(ramp);
        List<Node> statements = new ArrayList<>(List.of(
                TerrainSchema.STEP.placedStatement(terrain.step()),
                TerrainSchema.BASE.placedStatement(terrain.base()),
                TerrainSchema.TOLERANCE.statement(tolerance)));
        for (Row row : terrain.rows(RowType.ELEVATION)) {
            if (row.isCatchAll()) {
                statements.add(named(RowSchema.OTHERWISE, row, values(RowSchema.OTHERWISE, row)));
            } else if (row.form() != Row.Form.RAMP) {
                List<Node> own = values(RowSchema.LEVEL, row);
                own.addAll(colour(RowSchema.LEVEL, row.colour()));
                if (row.colour().value().reach() == tolerance) {
                    own.removeIf(statement -> statement.member().keyword().equals(RowSchema.TOLERANCE));
                }
                statements.add(named(RowSchema.LEVEL, row, own));
            } else if (row == ramp.get(0)) {
                statements.add(TerrainSchema.RAMP.placedStatement(row.colour().map(unused -> Ramp.spanning(ramp))));
            }
        }
        return Node.of(TerrainSchema.ELEVATIONS, statements);
    }

    private static int toleranceOf(List<Row> ramp) {
        int actual = ramp.get(0).colour().value().reach();
        return Ramp.spanning(ramp).narrowed(RowColour.USUAL_TOLERANCE) == actual ? RowColour.USUAL_TOLERANCE : actual;
    }

    private int commonestTolerance() {
        Map<Integer, Integer> uses = new TreeMap<>();
        terrain.levels().stream()
                .filter(row -> row.colour().is(RowColour::isCentred))
                .forEach(row -> uses.merge(row.colour().value().reach(), 1, Integer::sum));
        return uses.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(RowColour.USUAL_TOLERANCE);
    }

    private static Node element(Row row, Optional<Row> companion) {
        Section section = TerrainSchema.section(row);
        List<Node> statements = values(section, row);
        statements.addAll(colour(section, row.colour()));
        companion.ifPresent(hex -> {
            Section kind = hex.form().isIgnored() ? RowSchema.IGNORED_IN_HEX : RowSchema.IN_HEX;
            Node block = Node.of(kind, values(kind, hex));
            String label = hex.label().value();
            statements.add(
                    label.equals(hex.form().labelAfter(row.label().value()))
                            ? block
                            : block.withLabel(Literal.text(label)));
        });
        return named(section, row, statements);
    }

    private static Node named(Section section, Row row, List<Node> statements) {
        return Node.element(section, row.name().value(), row.label().value(), section.inOrder(statements));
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
        row.values().forEach((meaning, value) -> {
            if (meaning == ColumnMeaning.WET) {
                Property<Boolean> surface = row.wet().orElseThrow() ? RowSchema.WET : RowSchema.DRY;
                statements.add(surface.placedStatement(value.map(unused -> true)));
            } else if (meaning == ColumnMeaning.DESCRIPTION) {
                statements.add(RowSchema.DESCRIPTION.placedStatement(value.map(Cell::text)));
            } else {
                BigDecimal number = row.number(meaning).orElseThrow();
                statements.add(
                        RowSchema.property(section, meaning.word()).placedStatement(value.map(unused -> number)));
            }
        });
        row.cells()
                .forEach((key, cell) ->
                        statements.add(Node.of(RowSchema.CELL, List.of(RowSchema.CONTENT.placedStatement(cell)))
                                .withName(Literal.text(key))));
        return statements;
    }
}

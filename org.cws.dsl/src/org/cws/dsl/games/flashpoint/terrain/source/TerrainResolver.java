package org.cws.dsl.games.flashpoint.terrain.source;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.flashpoint.terrain.model.BlockOrigin;
import org.cws.dsl.games.flashpoint.terrain.model.Cell;
import org.cws.dsl.games.flashpoint.terrain.model.Column;
import org.cws.dsl.games.flashpoint.terrain.model.ColumnMeaning;
import org.cws.dsl.games.flashpoint.terrain.model.Row;
import org.cws.dsl.games.flashpoint.terrain.model.RowColour;
import org.cws.dsl.games.flashpoint.terrain.model.RowContent;
import org.cws.dsl.games.flashpoint.terrain.model.RowType;
import org.cws.dsl.games.flashpoint.terrain.model.SheetLayout;
import org.cws.dsl.games.flashpoint.terrain.model.Terrain;
import org.cws.dsl.games.flashpoint.terrain.schema.RowSchema;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainCodes;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainSchema;
import org.cws.dsl.schema.Decimal;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Values;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** Turns a merged declaration into the rows of the workbook. */
public final class TerrainResolver {
    private final Node declaration;
    private final Diagnostics diagnostics;
    private final SheetLayout layout;
    private final Map<String, Column> columns;
    private final List<Row> rows = new ArrayList<>();

    public TerrainResolver(Node declaration, Diagnostics diagnostics) {
        this.declaration = declaration;
        this.diagnostics = diagnostics;
        this.layout = layout(declaration.block(TerrainSchema.LAYOUT));
        this.columns = layout.byKey();
    }

    public Terrain resolve() {
        Node elevations = declaration.block(TerrainSchema.ELEVATIONS);
        Values altitudes = Values.read(elevations, diagnostics);
        altitudes.check(diagnostics);
        addElevations(elevations, altitudes);
        for (Node element : declaration.children()) {
            for (RowType type : RowType.values()) {
                if (element.member() == TerrainSchema.section(type)) {
                    add(type, element, Sourced.of(RowColour.USUAL_TOLERANCE, element.head()));
                }
            }
        }
        return new Terrain(
                Values.read(declaration, diagnostics).get(TerrainSchema.FILE),
                altitudes.get(TerrainSchema.BASE),
                altitudes.get(TerrainSchema.STEP),
                layout,
                rows,
                BlockOrigin.of(declaration));
    }

    private SheetLayout layout(Node block) {
        Values values = Values.read(block, diagnostics);
        List<Sourced<Column>> listed = block.children(TerrainSchema.COLUMN).stream()
                .map(column -> TerrainSchema.COLUMN.read(column, diagnostics))
                .toList();
        List<Sourced<Column>> usual = SheetLayout.USUAL_COLUMNS.stream()
                .map(column -> Sourced.of(column, block.head()))
                .toList();
        return new SheetLayout(
                values.get(TerrainSchema.SHEET),
                values.get(TerrainSchema.WET_WORD),
                values.get(TerrainSchema.DRY_WORD),
                SheetLayout.isWholeList(listed.stream().map(Sourced::value).toList())
                        ? listed
                        : SheetLayout.amended(
                                usual, listed, column -> column.value().header()),
                BlockOrigin.of(block));
    }

    private void addElevations(Node block, Values values) {
        Sourced<Integer> tolerance = values.isGiven(TerrainSchema.TOLERANCE) && !values.isSound(TerrainSchema.TOLERANCE)
                ? Sourced.standIn(0, block.head())
                : Sourced.of(values.value(TerrainSchema.TOLERANCE), block.head());
        for (Node element : block.children()) {
            if (element.member() == RowSchema.LEVEL || element.member() == RowSchema.OTHERWISE) {
                add(RowType.ELEVATION, element, tolerance);
            } else if (element.member() == TerrainSchema.RAMP) {
                int below = (int) rows.stream().filter(row -> !row.isCatchAll()).count();
                values.find(TerrainSchema.RAMP)
                        .ifPresent(ramp -> rows.addAll(ramp.value().rows(below, tolerance.value(), ramp.origin())));
            }
        }
    }

    private void add(RowType type, Node element, Sourced<Integer> usualTolerance) {
        Sourced<String> name = element.name().orElseThrow().sourcedText();
        Sourced<RowColour> colour = new ColourResolver(element, diagnostics).resolve(usualTolerance);
        rows.add(content(element).row(type, name, element.shownText(), colour, Row.Form.OWN));
        for (Node companion : element.children()) {
            if (companion.member() == RowSchema.IN_HEX || companion.member() == RowSchema.IGNORED_IN_HEX) {
                Row.Form form = Row.Form.companion(type, companion.member() == RowSchema.IGNORED_IN_HEX);
                Sourced<String> label = companion
                        .label()
                        .map(Literal::sourcedText)
                        .orElseGet(() ->
                                Sourced.of(form.labelAfter(element.shownText().value()), companion.head()));
                rows.add(content(companion).row(RowType.HEX, name, label, colour, form));
            }
        }
    }

    private RowContent content(Node element) {
        RowContent content = new RowContent(layout, columns);
        for (Node child : element.children()) {
            if (child.member() == RowSchema.WET || child.member() == RowSchema.DRY) {
                content.value(
                        ColumnMeaning.WET, Sourced.of(new Cell.Truth(child.member() == RowSchema.WET), child.head()));
            } else if (child.member() == RowSchema.DESCRIPTION) {
                content.value(
                        ColumnMeaning.DESCRIPTION,
                        RowSchema.DESCRIPTION.read(child, diagnostics).map(Cell.Text::new));
            } else if (child.member() instanceof Property<?> property && property.type() instanceof Decimal) {
                content.value(
                        ColumnMeaning.named(property.keyword()).orElseThrow(),
                        property.read(child, diagnostics).map(number -> new Cell.Numeric((BigDecimal) number)));
            }
        }
        if (element.damaged()) {
            content.unknown(ColumnMeaning.WET, element.head());
        }
        for (Node cell : element.children(RowSchema.CELL)) {
            checkUsed(element, cell);
            cell.child(RowSchema.CONTENT)
                    .map(statement -> RowSchema.CONTENT.read(statement, diagnostics))
                    .ifPresent(value -> content.cell(
                            cell.nameText(),
                            new Sourced<>(value.value(), cell.head().through(value.origin()), value.known())));
        }
        return content;
    }

    /** A value wins over a cell. That is as meant only where the value is a variant's answer to an inherited cell. */
    private void checkUsed(Node element, Node cell) {
        Optional<ColumnMeaning> meaning =
                Optional.ofNullable(columns.get(cell.nameText())).flatMap(Column::meaning);
        boolean own = declaration.places().whole().contains(cell.head());
        meaning.flatMap(held -> element.children().stream()
                        .filter(child -> child.member().keyword().equals(held.word())
                                || held == ColumnMeaning.WET && child.member() == RowSchema.DRY)
                        .findFirst())
                .filter(value -> !value.valueSpan().text().equals("\"\""))
                .filter(value -> own
                        || element.children().indexOf(value)
                                < element.children().indexOf(cell))
                .ifPresent(value -> diagnostics.add(TerrainCodes.UNUSED_CELL
                        .at(
                                cell.head(),
                                "the cell " + Wording.quoted(cell.nameText()) + " is not written, because the row's '"
                                        + value.title() + "' fills that column")
                        .related(value.head(), "the value is here")
                        .help("delete the value or, if it is inherited, add: remove " + value.title())));
    }
}

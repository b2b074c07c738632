package org.cws.dsl.games.flashpoint.terrain.source;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.flashpoint.model.Column;
import org.cws.dsl.games.flashpoint.model.ColumnMeaning;
import org.cws.dsl.games.flashpoint.model.Elevations;
import org.cws.dsl.games.flashpoint.model.FlashpointFactory;
import org.cws.dsl.games.flashpoint.model.FlashpointPackage.Literals;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.RowType;
import org.cws.dsl.games.flashpoint.model.SheetLayout;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.games.flashpoint.terrain.colour.RowColour;
import org.cws.dsl.games.flashpoint.terrain.schema.RowSchema;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainCodes;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainSchema;
import org.cws.dsl.games.flashpoint.terrain.table.CellValues;
import org.cws.dsl.games.flashpoint.terrain.table.Columns;
import org.cws.dsl.games.flashpoint.terrain.table.Ramp;
import org.cws.dsl.games.flashpoint.terrain.table.RowCells;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;
import org.cws.dsl.schema.ModelBinding;
import org.cws.dsl.schema.Property;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Node;

/** Turns a merged declaration into a terrain set. */
public final class TerrainResolver {
    private final Node declaration;
    private final Diagnostics diagnostics;
    private final SheetLayout layout;
    private final RowCells cells;
    private final List<Row> rows = new ArrayList<>();

    public TerrainResolver(Node declaration, Diagnostics diagnostics) {
        this.declaration = declaration;
        this.diagnostics = diagnostics;
        this.layout = layout(declaration.block(TerrainSchema.LAYOUT));
        this.cells = new RowCells(layout);
    }

    public TerrainSet resolve() {
        Node levels = declaration.block(TerrainSchema.ELEVATIONS);
        Elevations elevations =
                ModelBinding.resolve(levels, FlashpointFactory.eINSTANCE.createElevations(), diagnostics);
        addElevations(levels);
        for (Node element : declaration.children()) {
            for (RowType type : RowType.VALUES) {
                if (element.member() == TerrainSchema.section(type)) {
                    add(type, element, Sourced.of(RowColour.USUAL_TOLERANCE, element.head()));
                }
            }
        }
        TerrainSet terrain = FlashpointFactory.eINSTANCE.createTerrainSet();
        terrain.setLayout(layout);
        terrain.setElevations(elevations);
        Rows.addAll(terrain, rows);
        // The rules tell by this place what a variant writes itself, and where a fix can add to it.
        Origins.note(
                terrain,
                Literals.TERRAIN_SET__ROWS,
                Sourced.of(rows, declaration.places().whole()));
        return ModelBinding.resolve(declaration, terrain, diagnostics);
    }

    private SheetLayout layout(Node block) {
        SheetLayout resolved =
                ModelBinding.resolve(block, FlashpointFactory.eINSTANCE.createSheetLayout(), diagnostics);
        Origins.set(
                resolved,
                Literals.SHEET_LAYOUT__WET,
                read(TerrainSchema.WET_WORD, block).map(CellValues::of));
        Origins.set(
                resolved,
                Literals.SHEET_LAYOUT__DRY,
                read(TerrainSchema.DRY_WORD, block).map(CellValues::of));
        List<Column> listed = new ArrayList<>();
        boolean known = !block.damaged();
        for (Node statement : block.children(TerrainSchema.COLUMN)) {
            Sourced<Column> column = TerrainSchema.COLUMN.read(statement, diagnostics);
            listed.add(Origins.place(column.value(), column.origin()));
            known &= column.known();
        }
        List<Column> usual = Columns.usual();
        usual.forEach(column -> Origins.place(column, block.head()));
        resolved.getColumns()
                .addAll(Columns.isWholeList(listed) ? listed : Columns.amended(usual, listed, Column::getHeader));
        Origins.note(
                resolved,
                Literals.SHEET_LAYOUT__COLUMNS,
                new Sourced<>(listed, block.places().whole(), known));
        return resolved;
    }

    /** A property with a default that no feature holds as it is. */
    private <T> Sourced<T> read(Property<T> property, Node block) {
        return property.readIn(block, diagnostics)
                .orElseGet(() -> new Sourced<>(property.defaultValue().orElseThrow(), block.head(), !block.damaged()));
    }

    private void addElevations(Node block) {
        Sourced<Integer> written = read(TerrainSchema.TOLERANCE, block);
        TerrainSchema.TOLERANCE.check(written, diagnostics);
        Sourced<Integer> tolerance =
                block.child(TerrainSchema.TOLERANCE).isEmpty() || TerrainSchema.TOLERANCE.accepts(written)
                        ? Sourced.of(written.value(), block.head())
                        : Sourced.standIn(0, block.head());
        for (Node element : block.children()) {
            if (element.member() == RowSchema.LEVEL || element.member() == RowSchema.OTHERWISE) {
                add(RowType.ELEVATION, element, tolerance);
            } else if (element.member() == TerrainSchema.RAMP) {
                int below =
                        (int) rows.stream().filter(row -> !Rows.isCatchAll(row)).count();
                Sourced<Ramp> ramp = TerrainSchema.RAMP.read(element, diagnostics);
                if (ramp.known()) {
                    rows.addAll(ramp.value().rows(below, tolerance.value(), ramp.origin()));
                }
            }
        }
    }

    private void add(RowType type, Node element, Sourced<Integer> usualTolerance) {
        Sourced<String> name = element.name().orElseThrow().sourcedText();
        Sourced<RowColour> colour = new ColourResolver(element, diagnostics).resolve(usualTolerance);
        Row row = Rows.create(type, name, element.shownText(), colour);
        add(row, element);
        for (Node block : element.children()) {
            boolean ignored = block.member() == RowSchema.IGNORED_IN_HEX;
            if (ignored || block.member() == RowSchema.IN_HEX) {
                Sourced<String> label = block.labelOr(Rows.companionLabel(row, ignored));
                Row companion = Rows.create(RowType.HEX, name, label, colour);
                companion.setOwner(row);
                companion.setIgnored(ignored);
                companion.setWeight(ignored ? BigDecimal.ZERO : BigDecimal.ONE);
                add(companion, block);
            }
        }
    }

    private void add(Row row, Node element) {
        boolean weighed = false;
        for (Node child : element.children()) {
            if (child.member() == RowSchema.WET || child.member() == RowSchema.DRY) {
                Origins.set(row, Literals.ROW__WET, Sourced.of(child.member() == RowSchema.WET, child.head()));
            } else if (child.member() instanceof Property<?> property && property.feature() != null) {
                Sourced<?> value = property.read(child, diagnostics);
                if (!value.is(""::equals)) {
                    Origins.set(row, property.feature(), value);
                }
                weighed |= property.feature() == Literals.ROW__WEIGHT;
            }
        }
        if (element.damaged() && row.getWet() == null) {
            // Wet or dry may have stood in the text that could not be read.
            Origins.set(row, Literals.ROW__WET, Sourced.standIn(false, element.head()));
        }
        for (Node cell : element.children(RowSchema.CELL)) {
            ColumnMeaning meaning = cells.meaning(cell.nameText());
            boolean free = meaning == ColumnMeaning.WEIGHT ? !weighed : !Rows.fills(row, meaning);
            checkUsed(element, cell, meaning);
            RowSchema.CONTENT
                    .readIn(cell, diagnostics)
                    .filter(value -> free)
                    .ifPresent(value -> cells.put(
                            row,
                            cell.nameText(),
                            new Sourced<>(value.value(), cell.head().through(value.origin()), value.known())));
        }
        rows.add(row);
    }

    /** A value wins over a cell. That is as meant only where the value is a variant's answer to an inherited cell. */
    private void checkUsed(Node element, Node cell, ColumnMeaning meaning) {
        boolean own = declaration.places().whole().contains(cell.head());
        element.children().stream()
                .filter(child -> child.member().keyword().equals(meaning.getLiteral())
                        || meaning == ColumnMeaning.WET && child.member() == RowSchema.DRY)
                .findFirst()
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

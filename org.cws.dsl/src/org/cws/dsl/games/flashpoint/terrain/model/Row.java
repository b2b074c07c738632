package org.cws.dsl.games.flashpoint.terrain.model;

import java.math.BigDecimal;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Wording;

/**
 * One row of the workbook.
 *
 * @param name its name in the source; a companion has that of its road or edge
 * @param label what the workbook's name column holds
 * @param values its gameplay values, weight and description; under WET, whether it is wet
 * @param cells what it puts into other columns, by {@link SheetLayout#byKey}
 */
public record Row(
        RowType type,
        Sourced<String> name,
        Sourced<String> label,
        Sourced<RowColour> colour,
        Map<ColumnMeaning, Sourced<Cell>> values,
        Map<String, Sourced<Cell>> cells,
        Form form) {

    /** How a source says the row. */
    public enum Form {
        OWN,
        RAMP,
        ROAD_IN_HEX,
        ROAD_IGNORED,
        EDGE_IN_HEX,
        EDGE_IGNORED;

        public static Form companion(RowType owner, boolean ignored) {
            if (owner == RowType.ROAD) {
                return ignored ? ROAD_IGNORED : ROAD_IN_HEX;
            }
            return ignored ? EDGE_IGNORED : EDGE_IN_HEX;
        }

        /** Whether it is the hex row that a road or edge writes. */
        public boolean isCompanion() {
            return this != OWN && this != RAMP;
        }

        public boolean isIgnored() {
            return this == ROAD_IGNORED || this == EDGE_IGNORED;
        }

        /** The type of the row that writes a companion. */
        public RowType owner() {
            return this == ROAD_IN_HEX || this == ROAD_IGNORED ? RowType.ROAD : RowType.EDGE;
        }

        /** The label of a companion that has none of its own. */
        public String labelAfter(String ownerLabel) {
            return isIgnored() ? "Ignore " + ownerLabel : ownerLabel;
        }
    }

    public Rgb paint() {
        return colour.value().paint();
    }

    public ColourRange range() {
        return colour.value().range();
    }

    public boolean isCatchAll() {
        return colour.is(RowColour::isCatchAll);
    }

    /** Whether it has a sound colour of its own, as a catch-all has not. */
    public boolean isSpecific() {
        return colour.known() && !isCatchAll();
    }

    /** Its visibility, cover, mobility, height or weight. */
    public Optional<BigDecimal> number(ColumnMeaning meaning) {
        return value(meaning).map(cell -> cell instanceof Cell.Numeric number ? number.value() : null);
    }

    /** Nothing if it is neither wet nor dry. */
    public Optional<Boolean> wet() {
        return value(ColumnMeaning.WET).map(cell -> cell.equals(new Cell.Truth(true)));
    }

    /** Empty if it has none. */
    public String description() {
        return value(ColumnMeaning.DESCRIPTION).map(Cell::text).orElse("");
    }

    private Optional<Cell> value(ColumnMeaning meaning) {
        return Optional.ofNullable(values.get(meaning)).map(Sourced::value);
    }

    /** "hex 'Heavy Woods'". */
    public String title() {
        return type.word() + " " + Wording.quoted(label.value());
    }

    public Row declaredAs(String otherName, Form otherForm) {
        return new Row(type, Sourced.of(otherName, name.origin()), label, colour, values, cells, otherForm);
    }
}

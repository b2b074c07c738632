package org.cws.dsl.games.flashpoint.terrain.model;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;

/**
 * Collects a row's values. A {@code cell} written under a known column counts as that column's value, if it is a
 * valid one.
 */
public final class RowContent {
    private final SheetLayout layout;
    private final Map<String, Column> columns;
    private final Map<ColumnMeaning, Sourced<Cell>> values = new EnumMap<>(ColumnMeaning.class);
    private final Map<String, Sourced<Cell>> cells = new TreeMap<>();
    private boolean weightIsCell;

    /** The columns are the layout's {@link SheetLayout#byKey}, which all its rows can share. */
    public RowContent(SheetLayout layout, Map<String, Column> columns) {
        this.layout = layout;
        this.columns = columns;
    }

    /** Values come before cells, and win over them. */
    public void value(ColumnMeaning meaning, Sourced<Cell> value) {
        if (!value.is(Cell.BLANK::equals)) {
            values.put(meaning, value);
        }
    }

    /** Notes that a value may have stood in text that could not be read. */
    public void unknown(ColumnMeaning meaning, Span origin) {
        values.putIfAbsent(meaning, Sourced.standIn(Cell.BLANK, origin));
    }

    public void cell(String key, Sourced<Cell> cell) {
        Optional<ColumnMeaning> meaning = Optional.ofNullable(columns.get(key)).flatMap(Column::meaning);
        if (meaning.filter(values::containsKey).isPresent()) {
            return;
        }
        Optional<Cell> value = meaning.flatMap(known -> asValue(known, cell.value()));
        // Only the weight has a default, so only there does an empty cell say something.
        weightIsCell |= meaning.equals(Optional.of(ColumnMeaning.WEIGHT));
        if (value.isPresent()) {
            value(meaning.get(), cell.map(unused -> value.get()));
        } else if (!cell.is(Cell.BLANK::equals) || meaning.equals(Optional.of(ColumnMeaning.WEIGHT))) {
            cells.put(key, cell);
        }
    }

    private Optional<Cell> asValue(ColumnMeaning meaning, Cell cell) {
        if (meaning == ColumnMeaning.DESCRIPTION) {
            return Optional.of(new Cell.Text(cell.text()));
        } else if (meaning == ColumnMeaning.WET && !cell.equals(Cell.BLANK)) {
            return layout.saysWet(cell).map(Cell.Truth::new);
        }
        return Optional.of(cell).filter(number -> meaning.isMeasure() && number instanceof Cell.Numeric);
    }

    public Row row(
            RowType type, Sourced<String> name, Sourced<String> label, Sourced<RowColour> colour, Row.Form form) {
        if (!weightIsCell) {
            values.putIfAbsent(
                    ColumnMeaning.WEIGHT, Sourced.of(Cell.Numeric.of(form.isIgnored() ? 0 : 1), label.origin()));
        }
        return new Row(
                type,
                name,
                label,
                colour,
                Collections.unmodifiableMap(values),
                Collections.unmodifiableMap(cells),
                form);
    }
}

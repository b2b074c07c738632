package org.cws.dsl.tools.listing;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.cws.dsl.draw.Colour;

/**
 * Some values of a definition, each as it was and as it is. Without a comparison the two are the same.
 *
 * @param help what they do in play, or nothing
 * @param notes the author's, on the whole
 */
public record ValueTable(
        String title, String help, List<Note> notes, Layout layout, List<Column> columns, List<Row> rows) {
    /** How old and new stand beside each other. */
    public enum Layout {
        /** One value to a row, with a column each for old and new. */
        FACTS,
        /** Several values to a row, with old and new in one cell. */
        GRID,
        /** Rows of numbers, with the old row above the new. */
        SERIES
    }

    /** What has happened to a row as a whole. */
    public enum Presence {
        KEPT,
        ADDED,
        REMOVED
    }

    /**
     * A documentation comment.
     *
     * @param author the declaration that holds it, where it may speak of an earlier value; else nothing
     * @param subject what it is about, where its place does not tell; else nothing
     */
    public record Note(String author, String subject, String text) {}

    /** The axis says what a numbered column counts, such as "roll"; other columns have none. */
    public record Column(String name, String axis, String help) {}

    /** A value as it is shown; the text is empty where there is none. */
    public record Value(String text, Optional<Colour> swatch) {
        public static final Value NONE = of("");

        public static Value of(String text) {
            return new Value(text, Optional.empty());
        }
    }

    public record Cell(Value before, Value after) {
        public static final Cell EMPTY = new Cell(Value.NONE, Value.NONE);

        public static Cell of(String text) {
            return new Cell(Value.of(text), Value.of(text));
        }

        public boolean isChanged() {
            return !before.equals(after);
        }

        public Value latest() {
            return after.text.isEmpty() ? before : after;
        }
    }

    public record Row(Cell heading, String help, Presence presence, List<Cell> cells, List<Note> notes) {
        /** A row that comes or goes counts once. */
        public long changes() {
            return presence == Presence.KEPT
                    ? Stream.concat(Stream.of(heading), cells.stream())
                            .filter(Cell::isChanged)
                            .count()
                    : 1;
        }
    }

    public long changes() {
        return rows.stream().mapToLong(Row::changes).sum();
    }

    /** The columns whose help is to be shown: of the numbered ones, which share theirs, only the first. */
    public List<Column> explained() {
        Set<String> said = new HashSet<>();
        return columns.stream().filter(column -> said.add(column.help)).toList();
    }

    /** What its numbered columns count, or nothing. */
    public String axis() {
        return columns.stream()
                .map(Column::axis)
                .filter(axis -> !axis.isEmpty())
                .findFirst()
                .orElse("");
    }
}

package org.cws.dsl.tools.listing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.schema.Series;
import org.cws.dsl.text.MoreLists;
import org.cws.dsl.tools.listing.ValueTable.Cell;
import org.cws.dsl.tools.listing.ValueTable.Column;
import org.cws.dsl.tools.listing.ValueTable.Layout;
import org.cws.dsl.tools.listing.ValueTable.Note;
import org.cws.dsl.tools.listing.ValueTable.Row;
import org.cws.dsl.tools.listing.ValueTable.Value;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.StatementPair;
import org.cws.dsl.tree.Trait;

/** A table with a row for each of some like statements, such as cities or weapons, and a column for each value. */
final class Grid {
    /** A note on more rows than this is shown once, for the table. */
    private static final int MOST_REPEATS = 2;

    /** Columns stand in the order of the schema, and a series' by their numbers. */
    private record Place(int member, int number) {}

    private final ValueText text;
    private final PlacedNotes notes;
    private final Map<Column, Place> places = new LinkedHashMap<>();

    Grid(ValueText text, PlacedNotes notes) {
        this.text = text;
        this.notes = notes;
    }

    /** Whether a statement has only single values, so that one row can hold it. */
    static boolean fitsRow(StatementPair statement) {
        return statement.children().stream()
                .allMatch(child -> child.member() instanceof Property
                        ? !child.member().is(Trait.REPEATABLE)
                        : child.children().size() == 1
                                && child.children().get(0).member().is(Trait.IMPLICIT)
                                && fitsRow(child));
    }

    ValueTable table(String title, String help, List<Note> ownNotes, List<StatementPair> statements) {
        List<Map<Column, Cell>> cells = statements.stream().map(this::cells).toList();
        List<Column> columns = places.keySet().stream()
                .sorted(Comparator.comparing(
                        places::get, Comparator.comparingInt(Place::member).thenComparingInt(Place::number)))
                .toList();
        List<Note> common = commonNotes(statements);
        List<Row> rows = new ArrayList<>();
        for (StatementPair statement : statements) {
            Map<Column, Cell> own = cells.get(rows.size());
            rows.add(new Row(
                    heading(statement, rows.size() + 1),
                    "",
                    ValueText.presence(statement),
                    columns.stream()
                            .map(column -> own.getOrDefault(column, Cell.EMPTY))
                            .toList(),
                    notesIn(statement).filter(note -> !common.contains(note)).toList()));
        }
        boolean series = columns.stream().anyMatch(column -> !column.axis().isEmpty());
        return new ValueTable(
                title, help, MoreLists.concat(ownNotes, common), series ? Layout.SERIES : Layout.GRID, columns, rows);
    }

    private Cell heading(StatementPair statement, int number) {
        if (statement.member() instanceof Section) {
            return text.heading(statement);
        }
        return Cell.of(statement
                .versions()
                .flatMap(row -> Series.headingOf(row).stream())
                .findFirst()
                .orElse("row " + number));
    }

    private Map<Column, Cell> cells(StatementPair statement) {
        Map<Column, Cell> cells = new HashMap<>();
        if (statement.member() instanceof Section section) {
            statement.children().forEach(child -> add(child, section.members().indexOf(child.member()), cells));
        } else {
            add(statement, 0, cells);
        }
        return cells;
    }

    private void add(StatementPair value, int member, Map<Column, Cell> cells) {
        Optional<Series> series = Series.of(value.member());
        if (series.isEmpty()) {
            Column column = new Column(name(value), "", ValueText.meaning(value.member()));
            places.putIfAbsent(column, new Place(member, 0));
            cells.put(
                    column,
                    text.cell(
                            value.member() instanceof Section ? value.children().get(0) : value));
            return;
        }
        SortedMap<Integer, Literal> before = numbered(value.before());
        SortedMap<Integer, Literal> after = numbered(value.after());
        TreeSet<Integer> numbers = new TreeSet<>(before.keySet());
        numbers.addAll(after.keySet());
        for (int number : numbers) {
            Column column = new Column(
                    Integer.toString(number),
                    series.get().axis(),
                    value.member().help());
            places.putIfAbsent(column, new Place(member, number));
            cells.put(column, new Cell(shown(before.get(number)), shown(after.get(number))));
        }
    }

    private static SortedMap<Integer, Literal> numbered(Optional<Node> statement) {
        return statement
                .flatMap(node -> Series.of(node.member()).map(series -> series.cells(node.values())))
                .orElseGet(TreeMap::new);
    }

    private static Value shown(Literal cell) {
        return cell == null ? Value.NONE : Value.of(cell.spelling());
    }

    private static String name(StatementPair value) {
        return value.latest().name().map(Literal::text).orElse(ValueText.words(value.member()));
    }

    /** Those on a row's values say which value they mean. */
    private Stream<Note> notesIn(StatementPair row) {
        return Stream.concat(notes.on(row).stream(), row.children().stream().flatMap(value -> value.all()
                        .flatMap(part -> notes.on(part).stream())
                        .map(note ->
                                note.subject().isEmpty() ? new Note(note.author(), name(value), note.text()) : note)))
                .distinct();
    }

    /** A note without a subject stays with its rows, unless it is on all of them. */
    private List<Note> commonNotes(List<StatementPair> rows) {
        Map<Note, Integer> repeats = new LinkedHashMap<>();
        rows.stream().flatMap(this::notesIn).forEach(note -> repeats.merge(note, 1, Integer::sum));
        return repeats.keySet().stream()
                .filter(note -> repeats.get(note) > MOST_REPEATS
                        && (!note.subject().isEmpty() || repeats.get(note) == rows.size()))
                .toList();
    }
}

package org.cws.dsl.games.flashpoint.terrain.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cws.dsl.text.Sourced;

/** How the rows stand in the workbook. */
public record SheetLayout(
        Sourced<String> sheet,
        Sourced<Cell> wet,
        Sourced<Cell> dry,
        List<Sourced<Column>> columns,
        BlockOrigin placement) {
    public static final String USUAL_SHEET = "MapDataTypes";
    public static final Cell USUAL_WET = new Cell.Text("wet");
    public static final Cell USUAL_DRY = new Cell.Text("dry");
    public static final List<Column> USUAL_COLUMNS =
            Stream.of(ColumnMeaning.values()).map(Column::standard).toList();

    /** Whether columns stand for a whole sheet. Those without the name, the type and the limits only amend other columns. */
    public static boolean isWholeList(List<Column> columns) {
        return columns.stream().flatMap(column -> column.meaning().stream()).anyMatch(ColumnMeaning::isEssential);
    }

    /** Each amendment takes the place of the next column with its header, or else goes last. */
    public static <T> List<T> amended(List<T> columns, List<T> amendments, Function<T, String> header) {
        List<T> all = new ArrayList<>(columns);
        List<String> unchanged = columns.stream().map(header).collect(Collectors.toCollection(ArrayList::new));
        for (T amendment : amendments) {
            int index = unchanged.indexOf(header.apply(amendment));
            if (index < 0) {
                all.add(amendment);
            } else {
                all.set(index, amendment);
                unchanged.set(index, null);
            }
        }
        return all;
    }

    /** The column that has a meaning, counted from 0. */
    public OptionalInt indexOf(ColumnMeaning meaning) {
        return IntStream.range(0, columns.size())
                .filter(index -> columns.get(index).value().meaning().orElse(null) == meaning)
                .findFirst();
    }

    /** Whether no column was left out or misread, so that what it lacks is a mistake of its own. */
    public boolean isSound() {
        return !placement.damaged() && columns.stream().allMatch(Sourced::known);
    }

    public boolean has(ColumnMeaning meaning) {
        return indexOf(meaning).isPresent();
    }

    /** The columns in order, by what a row's {@code cell} calls them: the header, and "Notes #2" for a second "Notes". */
    public Map<String, Column> byKey() {
        Map<String, Column> byKey = new LinkedHashMap<>();
        Map<String, Integer> uses = new HashMap<>();
        for (Sourced<Column> column : columns) {
            String header = column.value().header();
            String key = header;
            while (byKey.containsKey(key)) {
                key = header + " #" + (uses.merge(header, 1, Integer::sum) + 1);
            }
            byKey.put(key, column.value());
        }
        return byKey;
    }

    /** Whether a cell of the wet or dry column says wet; nothing if it is neither word. */
    public Optional<Boolean> saysWet(Cell cell) {
        return cell.equals(wet.value()) || cell.equals(dry.value())
                ? Optional.of(cell.equals(wet.value()))
                : Optional.empty();
    }
}

package org.cws.dsl.games.civilwar.scenario.sheets;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cws.dsl.sheet.Cell;
import org.cws.dsl.sheet.SheetCells;

/**
 * The row that names a table's columns.
 *
 * @param places where each known column stands
 */
record ListHeader(ListKind kind, int row, Map<SheetColumn, Integer> places) {
    private static final int ROWS_SEARCHED = 200;
    /** A header may go on with a unit or a remark in brackets. */
    private static final Pattern NO_PART_OF_THE_WORD = Pattern.compile("[(\\[].*|[^\\p{L}\\d]", Pattern.DOTALL);

    /** The first row with a table's key and another of its columns. The title decides between kinds that fit alike. */
    static Optional<ListHeader> find(SheetCells sheet, String title) {
        Comparator<ListHeader> fit = Comparator.comparingInt((ListHeader header) -> header.places.size())
                .thenComparing(header -> word(title).contains(word(header.kind.title())))
                .thenComparingLong(header -> header.ownWords(sheet));
        return IntStream.range(0, Math.min(ROWS_SEARCHED, sheet.rows().size()))
                .mapToObj(row -> Stream.of(ListKind.values())
                        .map(kind -> of(kind, row, sheet.rows().get(row)))
                        .filter(header -> header.places.containsKey(header.kind.key()) && header.places.size() > 1)
                        .max(fit))
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** A column's own word goes before another word for it. */
    private static ListHeader of(ListKind kind, int row, List<Cell> cells) {
        Map<SheetColumn, Integer> places = new EnumMap<>(SheetColumn.class);
        List<String> words = cells.stream().map(cell -> word(cell.text())).toList();
        kind.columns().stream()
                .filter(column -> words.contains(column.word()))
                .forEach(column -> places.put(column, words.indexOf(column.word())));
        words.forEach(
                word -> kind.columnCalled(word).ifPresent(column -> places.putIfAbsent(column, words.indexOf(word))));
        return new ListHeader(kind, row, places);
    }

    private long ownWords(SheetCells sheet) {
        return places.keySet().stream()
                .filter(column -> word(sheet.rows()
                                .get(row)
                                .get(places.get(column))
                                .text())
                        .equals(column.word()))
                .count();
    }

    static String word(String header) {
        return NO_PART_OF_THE_WORD.matcher(header).replaceAll("").toLowerCase(Locale.ROOT);
    }
}

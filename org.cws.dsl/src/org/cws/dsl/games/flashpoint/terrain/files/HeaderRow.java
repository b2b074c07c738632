package org.cws.dsl.games.flashpoint.terrain.files;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.cws.dsl.games.flashpoint.model.Column;
import org.cws.dsl.games.flashpoint.model.ColumnMeaning;
import org.cws.dsl.games.flashpoint.terrain.table.Columns;
import org.cws.dsl.sheet.Cell;
import org.cws.dsl.sheet.CellNumbers;
import org.cws.dsl.sheet.SheetCells;

/** The header row of a table, and the column that it gives to each meaning. */
public final class HeaderRow {
    /** A title or a comment may hold a word such as "types", but not in so many cells. */
    private static final int TELLING_HEADERS = 4;

    private static final int COLUMN_A = 0;
    private static final int COLUMN_B = 1;
    private static final int COLUMN_G = 6;

    private final int row;
    private final List<Cell> headers;
    private final List<List<Cell>> below;
    private final Map<ColumnMeaning, Integer> columns = new EnumMap<>(ColumnMeaning.class);
    private final Set<ColumnMeaning> guessed = EnumSet.noneOf(ColumnMeaning.class);

    private HeaderRow(List<List<Cell>> rows, int row) {
        this.row = row;
        this.headers = rows.get(row);
        this.below = rows.subList(row + 1, rows.size());
        match(HeaderWords::exactly);
        match(HeaderWords::byWords);
    }

    /** The first row with telling headers, or else the last one above the data. */
    public static Optional<HeaderRow> find(List<List<Cell>> rows) {
        HeaderRow last = null;
        for (int row = 0; row < rows.size(); row++) {
            if (isData(rows.get(row))) {
                return Optional.ofNullable(last).map(HeaderRow::completed);
            } else if (rows.get(row).stream().filter(cell -> !cell.isBlank()).count() >= TELLING_HEADERS) {
                last = new HeaderRow(rows, row);
                int found = Columns.ESSENTIAL.size() - last.missing().size();
                if (found >= TELLING_HEADERS) {
                    return Optional.of(last.completed());
                }
            }
        }
        return Optional.empty();
    }

    private static boolean isData(List<Cell> row) {
        return row.stream().anyMatch(cell -> HeaderWords.type(cell).isPresent())
                && row.stream().filter(CellNumbers::isNumber).count() >= Columns.LIMITS.size();
    }

    private void match(Function<String, Optional<ColumnMeaning>> meaningOf) {
        for (int column = 0; column < headers.size(); column++) {
            Optional<ColumnMeaning> meaning =
                    isFree(column) ? meaningOf.apply(headers.get(column).text()) : Optional.empty();
            if (meaning.isPresent()
                    && HeaderWords.otherUnitOfHeight(headers.get(column).text()).isEmpty()) {
                columns.putIfAbsent(meaning.get(), column);
            }
        }
    }

    /** Where the headers do not tell, the established places B and G and the cells below do. */
    private HeaderRow completed() {
        List<List<Cell>> data = below.stream().filter(HeaderRow::isData).toList();
        if (data.isEmpty()) {
            return this;
        }
        IntPredicate holdsTypes = column -> data.stream()
                                .filter(cells -> HeaderWords.type(SheetCells.cell(cells, column))
                                        .isPresent())
                                .count()
                        * 2
                > data.size();
        if (!holdsTypes.test(column(ColumnMeaning.TYPE))) {
            IntStream all = IntStream.range(0, headers.size());
            guess(
                    ColumnMeaning.TYPE,
                    IntStream.concat(IntStream.of(COLUMN_B), all).filter(holdsTypes));
        }
        if (column(ColumnMeaning.TYPE) == COLUMN_B) {
            if (column(ColumnMeaning.WET) < 0
                    && headers.size() > COLUMN_G
                    && WetDryWords.mayFill(data, COLUMN_B, COLUMN_G)) {
                guess(ColumnMeaning.WET, IntStream.of(COLUMN_G));
            }
            if (column(ColumnMeaning.NAME) < 0) {
                guess(ColumnMeaning.NAME, IntStream.of(COLUMN_A));
            }
        }
        return this;
    }

    private void guess(ColumnMeaning meaning, IntStream candidates) {
        candidates.filter(this::isFree).findFirst().ifPresent(column -> {
            columns.put(meaning, column);
            guessed.add(meaning);
        });
    }

    private boolean isFree(int column) {
        return !columns.containsValue(column);
    }

    /** Counted from 0. */
    public int row() {
        return row;
    }

    /** Counted from 0; -1 if there is none. */
    public int column(ColumnMeaning meaning) {
        return columns.getOrDefault(meaning, -1);
    }

    Column at(int column) {
        return Columns.of(
                SheetCells.cell(headers, column).text(),
                columns.keySet().stream()
                        .filter(meaning -> column(meaning) == column)
                        .findFirst()
                        .orElse(ColumnMeaning.NONE));
    }

    Set<ColumnMeaning> guessed() {
        return guessed;
    }

    List<ColumnMeaning> missing() {
        return Columns.ESSENTIAL.stream().filter(meaning -> column(meaning) < 0).toList();
    }
}

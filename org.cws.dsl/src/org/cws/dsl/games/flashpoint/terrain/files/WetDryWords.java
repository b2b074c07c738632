package org.cws.dsl.games.flashpoint.terrain.files;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.cws.dsl.games.flashpoint.model.RowType;
import org.cws.dsl.games.flashpoint.terrain.table.CellValues;
import org.cws.dsl.sheet.Cell;
import org.cws.dsl.sheet.SheetCells;
import org.cws.dsl.text.MoreLists;

/** How a workbook writes wet and dry. */
record WetDryWords(Cell wet, Cell dry) {
    /** Wet first. */
    private static final List<List<String>> PLAIN =
            List.of(List.of("wet", "dry"), List.of("w", "d"), List.of("water", "land"), List.of("nass", "trocken"));
    /** Yes first; the header says what is asked. */
    private static final List<List<String>> ANSWERS = List.of(
            List.of("yes", "no"),
            List.of("y", "n"),
            List.of("true", "false"),
            List.of("t", "f"),
            List.of("1", "0"),
            List.of("ja", "nein"),
            List.of("wahr", "falsch"),
            List.of("x", ""));

    private static final List<List<String>> KNOWN = MoreLists.concat(PLAIN, ANSWERS);

    /** Whether a column without a telling header may be that of wet and dry: it has two values at most, on edges or in known words. */
    static boolean mayFill(List<List<Cell>> data, int typeColumn, int column) {
        List<List<Cell>> filled = data.stream()
                .filter(row -> !SheetCells.cell(row, column).isBlank())
                .toList();
        List<String> words = filled.stream()
                .map(row -> key(SheetCells.cell(row, column)))
                .distinct()
                .toList();
        boolean onEdges = filled.stream().allMatch(row -> HeaderWords.type(SheetCells.cell(row, typeColumn))
                .equals(Optional.of(RowType.EDGE)));
        return words.size() <= 2 && (onEdges || KNOWN.stream().anyMatch(pair -> pair.containsAll(words)));
    }

    /** The known pair of words that most cells use, each in its first spelling. */
    static WetDryWords of(String header, List<Cell> column) {
        List<Cell> filled = column.stream().filter(cell -> !cell.isBlank()).toList();
        List<String> keys = filled.stream().map(WetDryWords::key).toList();
        ToLongFunction<List<String>> uses =
                pair -> keys.stream().filter(pair::contains).count();
        List<String> best = Collections.max(KNOWN, Comparator.comparingLong(uses));
        if (uses.applyAsLong(best) == 0) {
            return new WetDryWords(CellValues.WET, CellValues.DRY);
        }
        int first = keys.indexOf(best.get(0));
        int second = keys.indexOf(best.get(1));
        Cell one = first >= 0 ? filled.get(first) : speltLike(filled.get(second), best.get(0));
        Cell other = second >= 0 ? filled.get(second) : speltLike(one, best.get(1));
        List<String> asked = HeaderWords.words(header);
        return ANSWERS.contains(best) && asked.contains("dry") && !asked.contains("wet")
                ? new WetDryWords(other, one)
                : new WetDryWords(one, other);
    }

    private static Cell speltLike(Cell model, String word) {
        String text = model.text();
        if (model instanceof Cell.Truth truth) {
            return new Cell.Truth(!truth.value());
        } else if (model instanceof Cell.Numeric) {
            return Cell.Numeric.of(Integer.parseInt(word));
        } else if (word.isEmpty() || text.equals(text.toUpperCase(Locale.ROOT))) {
            return new Cell.Text(word.toUpperCase(Locale.ROOT));
        }
        return new Cell.Text(
                Character.isUpperCase(text.charAt(0))
                        ? Character.toUpperCase(word.charAt(0)) + word.substring(1)
                        : word);
    }

    /** The word that a cell is, apart from its letter case and spaces; else the cell. */
    Cell unified(Cell cell) {
        if (key(cell).isEmpty()) {
            return Cell.BLANK;
        }
        return key(cell).equals(key(wet)) ? wet : key(cell).equals(key(dry)) ? dry : cell;
    }

    private static String key(Cell cell) {
        return Cell.trimmed(cell.text()).toLowerCase(Locale.ROOT);
    }
}

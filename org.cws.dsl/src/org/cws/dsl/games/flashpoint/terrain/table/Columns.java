package org.cws.dsl.games.flashpoint.terrain.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.cws.dsl.games.flashpoint.model.Column;
import org.cws.dsl.games.flashpoint.model.ColumnMeaning;
import org.cws.dsl.games.flashpoint.model.FlashpointFactory;
import org.cws.dsl.games.flashpoint.model.SheetLayout;
import org.cws.dsl.sheet.Cell;

/** What the columns of a layout mean, and how they are found. */
public final class Columns {
    /** All but NONE, in the order of the default layout. */
    public static final List<ColumnMeaning> MEANINGS = ColumnMeaning.VALUES.subList(1, ColumnMeaning.VALUES.size());

    /** Low and high of red, then of green, then of blue. */
    public static final List<ColumnMeaning> LIMITS = between(ColumnMeaning.RED_LOW, ColumnMeaning.BLUE_HIGH);

    /** Those that a row may leave empty. */
    public static final List<ColumnMeaning> OPTIONAL = between(ColumnMeaning.VISIBILITY, ColumnMeaning.DESCRIPTION);

    public static final List<ColumnMeaning> ESSENTIAL =
            MEANINGS.stream().filter(Columns::isEssential).toList();

    private Columns() {}

    private static List<ColumnMeaning> between(ColumnMeaning first, ColumnMeaning last) {
        return ColumnMeaning.VALUES.subList(first.ordinal(), last.ordinal() + 1);
    }

    /** The meaning that a source writes with a word. */
    public static Optional<ColumnMeaning> named(String word) {
        return Optional.ofNullable(ColumnMeaning.get(word)).filter(MEANINGS::contains);
    }

    /** Its header in the default layout. */
    public static String header(ColumnMeaning meaning) {
        String word = meaning.getLiteral();
        String initial = word.substring(0, 1).toUpperCase(Locale.ROOT);
        return switch (meaning) {
            case WET -> "Wet/Dry";
            case WEIGHT -> "Scanning Weight";
            case RED_LOW, GREEN_LOW, BLUE_LOW -> initial + " - Low";
            case RED_HIGH, GREEN_HIGH, BLUE_HIGH -> initial + " - High";
            default -> initial + word.substring(1);
        };
    }

    /** Whether every row has it, so that every layout needs it. */
    public static boolean isEssential(ColumnMeaning meaning) {
        return meaning != ColumnMeaning.NONE && !OPTIONAL.contains(meaning);
    }

    /** Whether it is one of the numbers that a row may have. */
    public static boolean isMeasure(ColumnMeaning meaning) {
        return switch (meaning) {
            case VISIBILITY, COVER, MOBILITY, HEIGHT, WEIGHT -> true;
            default -> false;
        };
    }

    public static Column of(String header, ColumnMeaning meaning) {
        Column column = FlashpointFactory.eINSTANCE.createColumn();
        column.setHeader(header);
        column.setMeaning(meaning);
        return column;
    }

    public static Column standard(ColumnMeaning meaning) {
        return of(header(meaning), meaning);
    }

    /** The columns of the default layout. */
    public static List<Column> usual() {
        return MEANINGS.stream().map(Columns::standard).toList();
    }

    /** Whether columns stand for a whole sheet. Those without the name, the type and the limits only amend other columns. */
    public static boolean isWholeList(List<Column> columns) {
        return columns.stream().map(Column::getMeaning).anyMatch(Columns::isEssential);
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

    /** The first column that has a meaning, counted from 0; or -1. */
    public static int indexOf(SheetLayout layout, ColumnMeaning meaning) {
        return layout.getColumns().stream().map(Column::getMeaning).toList().indexOf(meaning);
    }

    /** The columns in order, by what a row's {@code cell} calls them: the header, and "Notes #2" for a second "Notes". */
    public static Map<String, Column> byKey(SheetLayout layout) {
        Map<String, Column> byKey = new LinkedHashMap<>();
        Map<String, Integer> uses = new HashMap<>();
        for (Column column : layout.getColumns()) {
            String key = column.getHeader();
            while (byKey.containsKey(key)) {
                key = column.getHeader() + " #" + (uses.merge(column.getHeader(), 1, Integer::sum) + 1);
            }
            byKey.put(key, column);
        }
        return byKey;
    }

    /** Whether a cell of the wet or dry column says wet; nothing if it is neither word. */
    public static Optional<Boolean> saysWet(SheetLayout layout, Cell cell) {
        boolean wet = cell.equals(CellValues.cell(layout.getWet()));
        return wet || cell.equals(CellValues.cell(layout.getDry())) ? Optional.of(wet) : Optional.empty();
    }
}

package org.cws.dsl.sheet;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cws.dsl.io.Csv;

/** Reads CSV as spreadsheets save it: with commas, semicolons, tabs or bars, and with any line ends. */
final class CsvReader {
    private static final String SEPARATORS = ",;\t|";
    private static final int ROWS_TO_FIND_A_HEADER = 200;
    /** Excel reads this first line, and does not show it. */
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=(.)\"?(\r\n?|\n)");

    private final String text;
    private final char separator;
    private final SheetFile.HeaderFinder headers;
    private boolean spaced;
    private int position;

    private CsvReader(String text, char separator, SheetFile.HeaderFinder headers) {
        this.headers = headers;
        this.text = text;
        this.separator = separator;
    }

    /** The separator is the one with which a header appears. */
    static SheetCells read(String whole, SheetFile.HeaderFinder headers) throws UnreadableTable {
        String text = whole.endsWith("\u001A") ? whole.substring(0, whole.length() - 1) : whole;
        Matcher declared = SEPARATOR_LINE.matcher(text);
        if (declared.lookingAt()) {
            return new CsvReader(
                            text.substring(declared.end()), declared.group(1).charAt(0), headers)
                    .rows();
        }
        for (char separator : SEPARATORS.toCharArray()) {
            if (showsHeader(text, separator, headers)) {
                return new CsvReader(text, separator, headers).rows();
            }
        }
        return new CsvReader(text, ',', headers).rows();
    }

    private static boolean showsHeader(String text, char separator, SheetFile.HeaderFinder headers) {
        SheetCells start = new SheetCells("", false);
        try {
            new CsvReader(text, separator, headers).fill(start, ROWS_TO_FIND_A_HEADER);
        } catch (UnreadableTable later) {
            // The rows before the flaw may still show the header, and the full reading reports it.
        }
        return headers.rowOf(start).isPresent();
    }

    private SheetCells rows() throws UnreadableTable {
        SheetCells sheet = new SheetCells("", false);
        fill(sheet, Integer.MAX_VALUE);
        if (!spaced
                && headers.rowOf(sheet)
                        .filter(header -> isSpaced(sheet.rows().get(header)))
                        .isPresent()) {
            spaced = true;
            position = 0;
            return rows();
        }
        return sheet;
    }

    /** Whether a space follows every separator, as in a file that was typed. It is then no part of any value. */
    private static boolean isSpaced(List<Cell> header) {
        return header.stream().skip(1).allMatch(cell -> cell.text().startsWith(" "));
    }

    private void fill(SheetCells sheet, int mostRows) throws UnreadableTable {
        for (int row = 0; row < mostRows && position < text.length(); row++) {
            int column = 0;
            do {
                sheet.put(row, column++, typed(field(row)));
            } while (position < text.length() && text.charAt(position++) == separator);
            if (text.startsWith("\r\r\n", position - 1)) {
                position += 2;
            } else if (text.startsWith("\r\n", position - 1)) {
                position++;
            }
        }
    }

    private String field(int row) throws UnreadableTable {
        int start = position;
        while (position < text.length() && text.charAt(position) == ' ') {
            position++;
        }
        start = spaced ? position : start;
        if (!text.startsWith("\"", position)) {
            skipToEnd();
            return text.substring(start, position);
        }
        StringBuilder field = new StringBuilder();
        do {
            int close = text.indexOf('"', position + 1);
            if (close < 0) {
                throw UnreadableTable.openQuote(row);
            }
            field.append(text, position + 1, close + 1);
            position = close + 1;
        } while (text.startsWith("\"", position));
        int rest = position;
        skipToEnd();
        if (text.substring(rest, position).isBlank()) {
            return field.substring(0, field.length() - 1);
        } else if (field.indexOf("\n") >= 0 || field.indexOf("\r") >= 0) {
            throw UnreadableTable.openQuote(row);
        }
        // Typed by hand, as in: "Big" trees
        return text.substring(start, position);
    }

    private void skipToEnd() {
        while (position < text.length()
                && text.charAt(position) != separator
                && text.charAt(position) != '\n'
                && text.charAt(position) != '\r') {
            position++;
        }
    }

    /** CSV has no types, so a field is a number or a truth only where that is written the same. */
    private static Cell typed(String field) {
        if ("TRUE".equals(field) || "FALSE".equals(field)) {
            return new Cell.Truth("TRUE".equals(field));
        }
        return CellNumbers.plain(field).orElseGet(() -> new Cell.Text(Csv.unguarded(field)));
    }
}

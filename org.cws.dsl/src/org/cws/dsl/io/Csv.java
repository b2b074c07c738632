package org.cws.dsl.io;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes tables as CSV in which a text stays a text when a spreadsheet opens it. */
public final class Csv {
    /** A text that already begins with apostrophes gets one more, so that reading can take exactly one away. */
    private static final Pattern LIKE_A_FORMULA = Pattern.compile("'*+ *+[=+\\-@\\t\\r\\n]");
    /** Spreadsheets of some countries divide at a semicolon, and a reader may drop the space after a comma. */
    private static final Pattern NEEDS_QUOTES = Pattern.compile("[,;\"\\p{Cntrl}]|^ ");

    private Csv() {}

    /** In UTF-8 with a byte order mark, without which Excel garbles accents. */
    public static OutputFile file(String name, List<? extends List<?>> rows) {
        return OutputFile.text(name, '\uFEFF' + text(rows), StandardCharsets.UTF_8);
    }

    /** A cell that is a {@link Number} is written as one, and any other as text. Lines end with CR LF. */
    public static String text(List<? extends List<?>> rows) {
        return rows.stream()
                .map(row -> row.stream().map(Csv::field).collect(Collectors.joining(",", "", "\r\n")))
                .collect(Collectors.joining());
    }

    /** The text that a field stands for, once its quotes are gone. */
    public static String unguarded(String field) {
        return field.startsWith("'") && LIKE_A_FORMULA.matcher(field).lookingAt() ? field.substring(1) : field;
    }

    /** Whether a spreadsheet would take the text for a formula if it were typed into a cell. */
    public static boolean looksLikeFormula(String text) {
        return LIKE_A_FORMULA.matcher(text).lookingAt();
    }

    private static String field(Object cell) {
        if (cell instanceof Number) {
            return cell instanceof BigDecimal decimal ? decimal.toPlainString() : cell.toString();
        }
        String text = (looksLikeFormula(cell.toString()) ? "'" : "") + cell;
        return NEEDS_QUOTES.matcher(text).find() ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }
}

package org.cws.dsl.sheet;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads numbers that a sheet stores as text, with a decimal point or a decimal comma. */
public final class CellNumbers {
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?(\\d{1,40}([.,]\\d{0,40})?|[.,]\\d{1,40})([eE][-+]?\\d{1,2})?");
    private static final Pattern PLAIN = Pattern.compile("-?\\d{1,40}(\\.\\d{1,40})?");
    /** 1,250 is a little more than one in Germany, and more than a thousand in England. */
    private static final Pattern AMBIGUOUS = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");
    /** A spreadsheet's ways to keep a number a text: '163 and ="163". */
    private static final Pattern DRESSING = Pattern.compile("^'|^=\"(?=.*\"$)|(?<=^=\".{1,90})\"$");

    private static final Pattern DECIMALS = Pattern.compile("(?:#,##)?0\\.(0{1,30})");
    private static final int LONGEST = 100;

    private final boolean decimalComma;
    private final boolean decimalPoint;

    /** The numbers of the sheet that can be read in one way only say how to read the others. */
    public CellNumbers(Stream<Cell> measures) {
        List<String> telling = measures.map(CellNumbers::bare)
                .filter(text -> NUMBER.matcher(text).matches()
                        && !AMBIGUOUS.matcher(text).matches())
                .toList();
        decimalComma = telling.stream().anyMatch(text -> text.contains(","));
        decimalPoint = telling.stream().anyMatch(text -> text.contains("."));
    }

    /** Whether a number that was read from a text such as 1.250 might as well be a thousand times as much. */
    public boolean readsTwoWays(Cell written) {
        String text = bare(written);
        return AMBIGUOUS.matcher(text).matches()
                && read(written) instanceof Cell.Numeric
                && (decimalComma ? decimalPoint || text.contains(".") : !decimalPoint);
    }

    /** How many decimals a cell's format shows, if it is as plain as 0.00. */
    static int decimalsOf(String format) {
        Matcher plain = DECIMALS.matcher(format);
        return plain.matches() ? plain.group(1).length() : 0;
    }

    /** The number that is written exactly as this text. */
    public static Optional<Cell> plain(String text) {
        return PLAIN.matcher(text).matches()
                ? parse(text).filter(number -> number.text().equals(text))
                : Optional.empty();
    }

    public static boolean isNumber(Cell cell) {
        return cell instanceof Cell.Numeric || NUMBER.matcher(bare(cell)).matches();
    }

    /** A cell of a column of numbers: as a number if it is one beyond doubt, and else as it is. */
    public Cell read(Cell cell) {
        if (!(cell instanceof Cell.Text)) {
            return cell;
        }
        String text = bare(cell);
        if (text.isEmpty()) {
            return Cell.BLANK;
        }
        boolean doubtful = AMBIGUOUS.matcher(text).matches() && text.contains(",") != decimalComma;
        return NUMBER.matcher(text).matches() && !doubtful
                ? parse(text.replace(',', '.')).orElse(cell)
                : cell;
    }

    /** A cell of a column of unknown meaning, where only the sheet's own decimal comma makes a number of a text. */
    public Cell readUnknown(Cell cell) {
        return decimalComma && cell.text().contains(",")
                ? plain(cell.text().replace(',', '.')).orElse(cell)
                : cell;
    }

    private static Optional<Cell> parse(String digits) {
        BigDecimal value = new BigDecimal(digits);
        Cell.Numeric number = new Cell.Numeric(value.setScale(Math.max(0, value.scale())));
        return number.fitsWorkbook() ? Optional.of(number) : Optional.empty();
    }

    /** A cell's text without what only keeps it a text, and with a plain minus. */
    public static String bare(Cell cell) {
        String text = Cell.trimmed(cell.text());
        return text.length() > LONGEST
                ? text
                : DRESSING.matcher(text).replaceAll("").replace('\u2212', '-').replace('\u2013', '-');
    }
}

package org.cws.dsl.games.battleground.table.files;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.battleground.TableLimits;
import org.cws.dsl.games.battleground.table.schema.PdtCodes;
import org.cws.dsl.games.battleground.table.schema.TableNumbers;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.NumberRange;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/**
 * A line of a main.pdt that is not blank.
 *
 * @param items what spaces and tabs divide it into
 */
record RecordLine(List<Span> items) {
    private static final Pattern ITEM = Pattern.compile("[^\\h\\v]+");
    private static final Pattern INTEGER = Pattern.compile("[-+\u2013\u2212]?\\d+");
    private static final Pattern IN_RANGE = Pattern.compile(
            "0*\\d{1," + Integer.toString(TableLimits.TABLE_NUMBER).length() + "}");

    static RecordLine of(Span line) {
        return new RecordLine(ITEM.matcher(line.text())
                .results()
                .map(item -> line.part(item.start(), item.end()))
                .toList());
    }

    static boolean isInteger(Span item) {
        return INTEGER.matcher(item.text()).matches();
    }

    /** The value of an item that is an integer. */
    static Sourced<Integer> integer(Span item) throws InvalidValue {
        String text = item.text();
        boolean signed = !Character.isDigit(text.charAt(0));
        String digits = text.substring(signed ? 1 : 0);
        if (!IN_RANGE.matcher(digits).matches()) {
            throw new InvalidValue(LanguageCodes.OUT_OF_RANGE.at(
                    item,
                    "the number " + Wording.quoted(text) + " is beyond the limit of " + TableLimits.TABLE_NUMBER));
        }
        int size = Integer.parseInt(digits);
        return Sourced.of(signed && text.charAt(0) != '+' ? -size : size, item);
    }

    static int positive(Sourced<Integer> number, String subject) throws InvalidValue {
        NumberRange limit = TableNumbers.atLeast(1);
        if (!limit.admits(number.value())) {
            throw new InvalidValue(limit.exceededBy(subject, number, Integer::toString));
        }
        return number.value();
    }

    int size() {
        return items.size();
    }

    Span span() {
        return items.get(0).through(items.get(size() - 1));
    }

    /** The items from one on, with the spaces between them; nothing if there are no more. */
    Sourced<String> textFrom(int item) {
        Span text = item < size() ? items.get(item).through(span().after()) : span().after();
        return Sourced.of(text.text(), text);
    }

    RecordLine from(int item) {
        return new RecordLine(items.subList(item, size()));
    }

    /** All items as numbers, of which there must be so many. The record's name completes "should hold ...". */
    List<Sourced<Integer>> numbers(String record, int count) throws InvalidValue {
        List<Sourced<Integer>> numbers = new ArrayList<>();
        for (Span item : items) {
            if (!isInteger(item)) {
                throw new InvalidValue(PdtCodes.MALFORMED_RECORD
                        .at(
                                item,
                                expectation(record) + ", but " + Wording.quoted(item.text()) + " is not a whole number")
                        .note("such a line holds only whole numbers, with spaces between them"));
            }
            numbers.add(integer(item));
        }
        if (size() != count) {
            throw new InvalidValue(wrongLength(record, Wording.count(count, "value")));
        }
        return numbers;
    }

    Diagnostic wrongLength(String record, String expected) {
        return PdtCodes.MALFORMED_RECORD
                .at(span(), expectation(record) + " (" + expected + "), but has " + Wording.count(size(), "value"))
                .help("correct this line, or look above it for one that is missing or doubled");
    }

    String expectation(String record) {
        return "line " + items.get(0).line() + " should hold " + record;
    }
}

package org.cws.dsl.sheet;

import java.util.Optional;
import org.apache.poi.ss.usermodel.DateUtil;

/** A cell format that a spreadsheet picks by itself for what is typed, and that shows something other than the number. */
public enum AutomaticNumberFormat {
    DATE("a date or time"),
    PERCENT("a percentage");

    private final String words;

    AutomaticNumberFormat(String words) {
        this.words = words;
    }

    static Optional<AutomaticNumberFormat> of(String format) {
        if (DateUtil.isADateFormat(-1, format)) {
            return Optional.of(DATE);
        }
        // A quoted or escaped percent sign is only shown, and does not multiply.
        return format.replaceAll("\"[^\"]*\"|\\\\.", "").contains("%") ? Optional.of(PERCENT) : Optional.empty();
    }

    /** The format of a cell by its index. The dates of East Asian locales have no format text, only an index. */
    static String format(int index, String text) {
        boolean eastAsianDate = index >= 27 && index <= 36 || index >= 50 && index <= 58;
        return DateUtil.isInternalDateFormat(index) || eastAsianDate ? "yyyy-mm-dd" : text == null ? "" : text;
    }

    public String words() {
        return words;
    }
}

package org.cws.dsl.schema;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;

/** Reads numbers as people write them outside this language: 40,000 and 40 000, 40k, 1,5. */
final class MiswrittenNumbers {
    private static final Pattern GROUPED =
            Pattern.compile("(-?[1-9]\\d{0,2}([,.'\\h])\\d{3}(?:\\2\\d{3})*)\\h*(%|\\p{L}*)");
    private static final Pattern THOUSANDS = Pattern.compile("(-?\\d{1,9}(?:\\.\\d{1,3})?)\\h?[kK](?:\\h+(\\p{L}+))?");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("(-?\\d{1,9},\\d{1,9})\\h*(%|\\p{L}*)");

    private MiswrittenNumbers() {}

    /** The whole number that is meant, with its unit. */
    static Optional<String> whole(String written, String unit) {
        Matcher grouped = GROUPED.matcher(written);
        Matcher thousands = THOUSANDS.matcher(written);
        if (grouped.matches() && fits(grouped.group(3), unit)) {
            return Optional.of(Literal.spelt(grouped.group(1).replace(grouped.group(2), "_"), unit));
        } else if (thousands.matches() && fits(thousands.group(2), unit)) {
            long number = new BigDecimal(thousands.group(1)).movePointRight(3).longValueExact();
            return Optional.of(Literal.spelt(Wording.grouped(number), unit));
        }
        return Optional.empty();
    }

    /** The number with a fraction that is meant. In 1,500 the comma may also group thousands, so nothing is sure. */
    static Optional<String> decimal(String written, String unit) {
        Matcher comma = DECIMAL_COMMA.matcher(written);
        return comma.matches()
                        && fits(comma.group(2), unit)
                        && !GROUPED.matcher(written).matches()
                ? Optional.of(Literal.spelt(comma.group(1).replace(',', '.'), unit))
                : Optional.empty();
    }

    private static boolean fits(String written, String unit) {
        return written == null || written.isEmpty() || written.equals(unit);
    }
}

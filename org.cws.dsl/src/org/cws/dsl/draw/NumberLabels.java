package org.cws.dsl.draw;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;

/** Spells the numbers in pictures, the same in every locale. */
public final class NumberLabels {
    private NumberLabels() {}

    /** "35,000". */
    public static String whole(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    /** With at most so many decimals: "4.5", "9". */
    public static String rounded(double number, int decimals) {
        return BigDecimal.valueOf(number)
                .setScale(decimals, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** With exactly so many decimals, for a column: "9.0". */
    public static String fixed(double number, int decimals) {
        return BigDecimal.valueOf(number)
                .setScale(decimals, RoundingMode.HALF_UP)
                .toPlainString();
    }

    /** "490–540", or one number if both are the same. */
    public static String range(long low, long high) {
        return low == high ? whole(low) : whole(low) + (low < 0 ? " to " : "–") + whole(high);
    }
}

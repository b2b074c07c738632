package org.cws.dsl.sheet;

import java.math.BigDecimal;
import java.math.MathContext;

/** What a cell of a spreadsheet holds. */
public sealed interface Cell {
    Cell BLANK = new Text("");

    /** Without spaces at its ends, the unbreakable and invisible ones included. */
    static String trimmed(String text) {
        return text.replace('\u00A0', ' ')
                .replace('\u202F', ' ')
                .replace('\u200B', ' ')
                .replace('\uFEFF', ' ')
                .strip();
    }

    /** As a spreadsheet shows it. */
    String text();

    default boolean isBlank() {
        return text().isBlank();
    }

    /** A text; the empty one is an empty cell. */
    record Text(String text) implements Cell {}

    /** A number, with its digits as they were written. */
    record Numeric(BigDecimal value) implements Cell {
        /** How many digits a double always gives back. */
        public static final int SURE_DIGITS = 15;

        private static final int MOST_DECIMALS = 30;
        private static final int MOST_WHOLE_DIGITS = 30;

        public static Numeric of(int value) {
            return new Numeric(BigDecimal.valueOf(value));
        }

        /** The shortest decimal that gives a finite double. Double.toString is not the same in every JDK. */
        public static BigDecimal shortest(double value) {
            BigDecimal rounded;
            int digits = SURE_DIGITS;
            do {
                rounded = new BigDecimal(value, new MathContext(digits++)).stripTrailingZeros();
            } while (rounded.doubleValue() != value);
            return rounded.setScale(Math.max(0, rounded.scale()));
        }

        /** Whether a workbook, which holds doubles, gives these digits back. */
        public boolean fitsWorkbook() {
            return value.scale() <= MOST_DECIMALS
                    && value.precision() - Math.min(0, value.scale()) <= MOST_WHOLE_DIGITS
                    && (value.precision() <= SURE_DIGITS
                            || shortest(value.doubleValue()).compareTo(value) == 0);
        }

        @Override
        public String text() {
            return value.toPlainString();
        }
    }

    /** A spreadsheet's TRUE or FALSE. */
    record Truth(boolean value) implements Cell {
        @Override
        public String text() {
            return value ? "TRUE" : "FALSE";
        }
    }
}

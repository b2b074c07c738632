package org.cws.dsl.games.flashpoint.terrain.table;

import java.math.BigDecimal;
import java.math.MathContext;
import org.cws.dsl.games.flashpoint.model.CellValue;
import org.cws.dsl.games.flashpoint.model.FlashpointFactory;

/** What a cell of the workbook holds. */
public sealed interface Cell {
    Cell BLANK = new Text("");
    Cell WET = new Text("wet");
    Cell DRY = new Text("dry");

    static Cell of(CellValue value) {
        if (value.getNumber() != null) {
            return new Numeric(value.getNumber());
        }
        return value.getTruth() != null ? new Truth(value.getTruth()) : new Text(value.getText());
    }

    default CellValue toModel() {
        return into(FlashpointFactory.eINSTANCE.createCellValue());
    }

    /** Fills a new value of the model. */
    default <V extends CellValue> V into(V target) {
        if (this instanceof Numeric number) {
            target.setNumber(number.value());
        } else if (this instanceof Truth truth) {
            target.setTruth(truth.value());
        } else {
            target.setText(text());
        }
        return target;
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

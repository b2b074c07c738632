package org.cws.dsl.games.flashpoint.audit;

import java.math.BigDecimal;
import java.util.Locale;
import org.cws.dsl.draw.NumberLabels;
import org.cws.dsl.games.flashpoint.model.ColumnMeaning;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;

/** The four values of a hex whose formula the developer has not published. */
public enum Estimate {
    VISIBILITY("Visibility", ""),
    COVER("Cover", ""),
    MOBILITY("Mobility", ""),
    HEIGHT("Feature height", " m");

    public static final String FORMULA =
            "Visibility, cover, mobility and feature height are estimates, since the scanner's formula is not "
                    + "published: each is the average of the rows in the hex, where a row counts by its pixels times "
                    + "its weight.";

    private final String title;
    private final String unit;

    Estimate(String title, String unit) {
        this.title = title;
        this.unit = unit;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    String title() {
        return title;
    }

    /** To the whole, or to the hundredth in a set whose values go from 0 to 1. */
    String shown(double value) {
        if (!Double.isFinite(value)) {
            return "none";
        }
        return (Math.abs(value) < 1 ? NumberLabels.rounded(value, 2) : Long.toString(Math.round(value))) + unit;
    }

    /** NaN if the row has none. */
    double of(Row row) {
        return Rows.number(row, ColumnMeaning.valueOf(name()))
                .map(BigDecimal::doubleValue)
                .orElse(Double.NaN);
    }
}

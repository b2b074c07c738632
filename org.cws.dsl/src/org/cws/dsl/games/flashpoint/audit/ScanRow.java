package org.cws.dsl.games.flashpoint.audit;

import java.math.BigDecimal;
import java.util.Arrays;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.games.flashpoint.model.ColumnMeaning;
import org.cws.dsl.games.flashpoint.model.FlashpointPackage.Literals;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.terrain.files.Stipple;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Span;

/** A row of a terrain set, with its numbers ready for the arithmetic of thousands of hexes. */
public final class ScanRow {
    private final Row row;
    private final double weight;
    private final double[] values;

    ScanRow(Row row) {
        this.row = row;
        weight = Rows.number(row, ColumnMeaning.WEIGHT)
                .map(BigDecimal::doubleValue)
                .orElse(1.0);
        values = Arrays.stream(Estimate.values())
                .mapToDouble(estimate -> estimate.of(row))
                .toArray();
    }

    Row row() {
        return row;
    }

    public String name() {
        return row.getLabel();
    }

    String title() {
        return Rows.title(row);
    }

    Span origin() {
        return Origins.of(row, Literals.ROW__LABEL);
    }

    Colour paint() {
        return Colour.of(Rows.paint(row).packed()).exactly();
    }

    double weight() {
        return weight;
    }

    /** NaN if the row has none. */
    double value(Estimate estimate) {
        return values[estimate.ordinal()];
    }

    boolean stopsVehicles() {
        return value(Estimate.MOBILITY) == 0;
    }

    boolean isDry() {
        return Boolean.FALSE.equals(row.getWet());
    }

    /** Whether it is water or a town, which the guide paints hex by hex. Shrubs and rocks have a town's pattern. */
    boolean fillsHexes() {
        Stipple stipple = Stipple.of(row);
        return Rows.isSpecific(row)
                && !row.isCompanion()
                && (stipple == Stipple.WATER
                        || stipple == Stipple.BUILT_UP && (stopsVehicles() || !(value(Estimate.HEIGHT) < 5)));
    }
}

package org.cws.dsl.games.flashpoint.terrain.table;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.games.flashpoint.model.ColumnMeaning;
import org.cws.dsl.games.flashpoint.model.FlashpointFactory;
import org.cws.dsl.games.flashpoint.model.FlashpointPackage.Literals;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.RowType;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.games.flashpoint.terrain.colour.ColourRange;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;
import org.cws.dsl.games.flashpoint.terrain.colour.RowColour;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.util.InternalEList;

/** The rows of a terrain set in the workbook's order, and what follows from their values. */
public final class Rows {
    private Rows() {}

    /** A row that stands where its name is written. */
    public static Row create(RowType type, Sourced<String> name, Sourced<String> label, Sourced<RowColour> colour) {
        Row row = FlashpointFactory.eINSTANCE.createRow();
        row.setType(type);
        row.setName(name.value());
        Origins.set(row, Literals.ROW__COLOR, colour.map(RowColour::toModel));
        Origins.set(row, Literals.ROW__LABEL, label);
        Origins.set(row, Literals.ROW__WEIGHT, Sourced.of(BigDecimal.ONE, label.origin()));
        return Origins.place(row, name.origin());
    }

    /** Adds new rows in the workbook's order, without the search for each in the list. */
    public static void addAll(TerrainSet terrain, List<Row> rows) {
        ((InternalEList<Row>) terrain.getRows()).addAllUnique(inOrder(rows));
    }

    /** By type, and in each type the catch-all last. */
    private static List<Row> inOrder(List<Row> rows) {
        List<Row> sorted = new ArrayList<>(rows.size());
        RowType.VALUES.forEach(type -> sorted.addAll(of(rows, type)));
        return sorted;
    }

    public static List<Row> of(TerrainSet terrain) {
        return inOrder(terrain.getRows());
    }

    public static List<Row> of(TerrainSet terrain, RowType type) {
        return of(terrain.getRows(), type);
    }

    private static List<Row> of(List<Row> all, RowType type) {
        List<Row> rows = new ArrayList<>();
        List<Row> catchAlls = new ArrayList<>();
        for (Row row : all) {
            if (row.getType() == type) {
                (isCatchAll(row) ? catchAlls : rows).add(row);
            }
        }
        rows.addAll(catchAlls);
        return rows;
    }

    /** The elevations without their catch-all, lowest first. */
    public static List<Row> levels(TerrainSet terrain) {
        return of(terrain, RowType.ELEVATION).stream()
                .filter(row -> !isCatchAll(row))
                .toList();
    }

    public static Rgb paint(Row row) {
        return Rgb.of(row.getColor());
    }

    public static ColourRange range(Row row) {
        return ColourRange.of(row.getColor());
    }

    /** Where its range is written. */
    public static Span colourOrigin(Row row) {
        return Origins.of(row, Literals.ROW__COLOR);
    }

    public static boolean hasColour(Row row) {
        return Origins.isKnown(row, Literals.ROW__COLOR);
    }

    public static boolean isCatchAll(Row row) {
        return ColourRange.isAll(row.getColor()) && hasColour(row);
    }

    /** Whether it has a sound colour of its own, as a catch-all has not. */
    public static boolean isSpecific(Row row) {
        return !ColourRange.isAll(row.getColor()) && hasColour(row);
    }

    /** The feature that fills one of the {@link Columns#OPTIONAL} columns, and has the name of its meaning. */
    public static EAttribute feature(ColumnMeaning meaning) {
        return (EAttribute) Literals.ROW.getEStructuralFeature(meaning.getLiteral());
    }

    /** Whether it has a value for one of the optional columns. */
    public static boolean fills(Row row, ColumnMeaning meaning) {
        return Columns.OPTIONAL.contains(meaning) && row.eGet(feature(meaning)) != null;
    }

    /** Its visibility, cover, mobility, height or weight. */
    public static Optional<BigDecimal> number(Row row, ColumnMeaning meaning) {
        return Optional.ofNullable((BigDecimal) row.eGet(feature(meaning)));
    }

    /** The label of a companion that has none of its own. */
    public static String companionLabel(Row owner, boolean ignored) {
        return ignored ? "Ignore " + owner.getLabel() : owner.getLabel();
    }

    /** "hex 'Heavy Woods'". */
    public static String title(Row row) {
        return row.getType().getLiteral() + " " + Wording.quoted(row.getLabel());
    }
}

package org.cws.dsl.games.flashpoint.terrain.schema;

import org.cws.dsl.compiler.NearNames;
import org.cws.dsl.games.flashpoint.model.Column;
import org.cws.dsl.games.flashpoint.model.FlashpointPackage.Literals;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.RowType;
import org.cws.dsl.games.flashpoint.terrain.colour.RowColour;
import org.cws.dsl.games.flashpoint.terrain.table.CellValues;
import org.cws.dsl.games.flashpoint.terrain.table.Ramp;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;
import org.cws.dsl.schema.Amount;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.QuotedText;
import org.cws.dsl.schema.Section;
import org.cws.dsl.sheet.Cell;
import org.cws.dsl.tree.PrintHint;
import org.cws.dsl.tree.Trait;

/** Describes a terrain set, its elevations and its layout. */
public final class TerrainSchema {
    private static final int HIGHEST = 9000;
    private static final String NO_SUCH_LAND = "no land is so high or so low";

    public static final Property<String> FILE = new Property<>(
                    Literals.TERRAIN_SET__FILE,
                    QuotedText.TYPE,
                    "The workbook's file name, ending in .xls. The CSV file takes the same name.")
            .typically("MapDataTypes_Pro.xls")
            .with(Trait.REMARK)
            .printed(PrintHint.OWN_LINE);

    public static final Property<Integer> STEP = new Property<>(
                    Literals.ELEVATIONS__STEP,
                    Amount.of("m"),
                    "The altitude from one level to the next, in the QGIS style. The scanner counts 50 m.")
            .within(1, HIGHEST, "each level lies above the one before it")
            .with(Trait.IN_HEADING, Trait.REMARK);
    public static final Property<Integer> BASE = new Property<>(
                    Literals.ELEVATIONS__BASE,
                    Amount.of("m"),
                    "The altitude up to which the QGIS style paints the first level. Enter the same in the scanner.")
            .typically(75)
            .within(-HIGHEST, HIGHEST, NO_SUCH_LAND)
            .with(Trait.IN_HEADING, Trait.REMARK);
    public static final Property<Integer> TOLERANCE = RowSchema.tolerance(
                    "How far a pixel's red, green and blue may each be from a level's colour. A ramp narrows it "
                            + "until its levels do not overlap.")
            .orElse(RowColour.USUAL_TOLERANCE);
    public static final Property<Ramp> RAMP = new Property<>(
            "ramp",
            new RampType(),
            "Levels in evenly spaced grays, for high mountains. In a variant it replaces the inherited levels.");

    public static final Section ELEVATIONS = new Section(
                    "elevations",
                    "The height levels, lowest first, and the row for every other colour.",
                    STEP,
                    BASE,
                    TOLERANCE,
                    RowSchema.LEVEL,
                    RAMP,
                    RowSchema.OTHERWISE)
            .with(Trait.BODY_OPTIONAL)
            .printed(PrintHint.DISPENSABLE)
            .mergedBy(new RampMerging());

    public static final Property<String> SHEET = new Property<>(
                    Literals.SHEET_LAYOUT__SHEET, QuotedText.TYPE, "The name of the sheet.")
            .with(Trait.REMARK)
            .printed(PrintHint.STATED);
    public static final Property<Cell> WET_WORD = new Property<>(
                    "wet", CellType.TYPE, "What the cell of a wet row holds.")
            .orElse(CellValues.WET)
            .printed(PrintHint.STATED);
    public static final Property<Cell> DRY_WORD = new Property<>(
                    "dry", CellType.TYPE, "What the cell of a dry row holds.")
            .orElse(CellValues.DRY)
            .printed(PrintHint.STATED);
    public static final Property<Column> COLUMN = new Property<>(
                    "column",
                    new ColumnType(),
                    "The next column, from A on: its header and what it holds. Columns with the name, the type or a colour limit among them replace the inherited ones; others are added, or change the one with their header.")
            .with(Trait.REPEATABLE)
            .printed(PrintHint.OWN_LINE);

    public static final Section LAYOUT = new Section(
                    "layout",
                    "The sheet and its columns. Import fills it in from your scanner's workbook; without it, the order of the columns is a guess.",
                    SHEET,
                    WET_WORD,
                    DRY_WORD,
                    COLUMN)
            .mergedBy(new LayoutMerging());

    public static final Section TERRAIN = new Section(
                    "terrain",
                    "Map data types for Flashpoint Campaigns. It builds the scanner's workbook, the same table as "
                            + "CSV, and QGIS styles.",
                    FILE,
                    LAYOUT,
                    ELEVATIONS,
                    RowSchema.HEX,
                    RowSchema.ROAD,
                    RowSchema.SLOPE,
                    RowSchema.EDGE)
            .called("terrain set")
            .with(Trait.NAMED)
            .mergedBy(NearNames.byLabel(TerrainCodes.MISSED_ROW));

    private TerrainSchema() {}

    /** The element that declares a row on its own. */
    public static Section section(Row row) {
        return row.getType() == RowType.ELEVATION && Rows.isCatchAll(row)
                ? RowSchema.OTHERWISE
                : section(row.getType());
    }

    /** The element that declares a row of a type. */
    public static Section section(RowType type) {
        return switch (type) {
            case ELEVATION -> RowSchema.LEVEL;
            case HEX -> RowSchema.HEX;
            case ROAD -> RowSchema.ROAD;
            case SLOPE -> RowSchema.SLOPE;
            case EDGE -> RowSchema.EDGE;
        };
    }
}

package org.cws.dsl.games.flashpoint.terrain.schema;

import org.cws.dsl.diagnostic.Catalog;
import org.cws.dsl.diagnostic.Code;

/** The diagnostics of terrain sets and their workbooks. */
public final class TerrainCodes {
    public static final Catalog ALL = new Catalog("Terrain types");

    // Colours.
    public static final Code COLOR_OVERLAP = ALL.error(
            "color-overlap",
            "Two rows of one type match the same colour, so the scanner cannot tell them apart and most likely takes the first. Move one to the free colour that the message proposes, or narrow its tolerance. Rows of different types may share a colour, as a road and its hex row do.");
    public static final Code LOW_ABOVE_HIGH = ALL.error(
            "low-above-high",
            "A range runs from a higher number to a lower one, so no pixel lies in it. Put the lower number first.");
    public static final Code TOO_FEW_GRAYS = ALL.error(
            "too-few-grays",
            "Each level of a ramp needs a gray of its own. Widen the range of grays, or take fewer levels.");
    public static final Code PAINT_NOT_MATCHED = ALL.error(
            "paint-not-matched",
            "The row's color lies outside its own 'matches', so the scanner would not know what the QGIS style paints. Change one of the two. A variant that changes the color can drop the inherited ranges with 'remove matches'.");
    public static final Code UNUSED_TOLERANCE = ALL.doubt(
            "unused-tolerance",
            "A tolerance widens one colour. Ranges are matched exactly as written, so it has no effect beside them. Delete it, or give one colour.");
    public static final Code ELEVATION_COLOR_CLAIMED = ALL.warning(
            "elevation-color-claimed",
            "Bare ground at this level scans as a hex type, because that type matches the level's colour too. Land "
                    + "cover is painted as dots, with the level's colour showing between them. Give the hex type "
                    + "another colour.");
    public static final Code MANY_COLORED_LEVELS = ALL.warning(
            "many-colored-levels",
            "The standard is 15 levels in colour. The game's map guide puts no cap on levels, but offers more only "
                    + "in grays. Use a gray ramp for high mountains.");

    // Rows.
    public static final Code REPEATED_ROW = ALL.error(
            "repeated-row",
            "Two rows of one type have the same text in the name column, which is their label or else their name. Names repeat across types, but never within one. Change one label; 'in hex' and 'ignored in hex' take one too.");
    public static final Code MISSED_ROW = ALL.doubt(
            "missed-row",
            "A variant changes a row only under its exact name, not under its label, and the levels of a ramp have no names. So this row is added beside the one that it resembles. Use the inherited name, or a name less like it for a new row. To change one level of a ramp, write 'remove ramp' and list the levels.");
    public static final Code SLOPE_COUNT = ALL.warning(
            "slope-count",
            "A workbook has one slope row, whose height closes steep hex sides to vehicles. What the scanner does with none, or with several, is not known. Keep exactly one.");
    public static final Code NEITHER_WET_NOR_DRY = ALL.warning(
            "neither-wet-nor-dry",
            "Amphibious vehicles can swim a wet obstacle and gain nothing at a dry one. This edge says neither, so the scanner decides. Add 'wet' or 'dry'.");
    public static final Code NEGATIVE_VALUE = ALL.warning(
            "negative-value",
            "Visibility, cover and mobility are shares, and the weight scales a count of pixels. What the scanner makes of a number below 0 is not known. Check the sign.");

    // The layout, and what a workbook can hold.
    public static final Code UNUSABLE_LAYOUT = ALL.error(
            "unusable-layout",
            "A layout needs one column each for the name, the type and the six colour limits, under headers by which they can be found again, and no meaning twice. The words for wet and dry must differ. Importing the scanner's workbook gives a layout that works.");
    public static final Code NO_SUCH_COLUMN = ALL.error(
            "no-such-column",
            "The layout has no column for this value, so it would be lost. Give one of the columns that meaning with 'as', add a column, or delete the value. A variant's layout need list only the columns that it adds or changes.");
    public static final Code UNWRITABLE_CELL = ALL.error(
            "unwritable-cell",
            "An Excel 97 workbook cannot hold this as it is: a number of more than 15 digits, a text of more than "
                    + "32,767 characters or with an invisible character, an empty name, or a sheet name that Excel "
                    + "refuses. Change it.");
    public static final Code DROPPED_COLUMNS = ALL.doubt(
            "dropped-columns",
            "Columns that include the name, the type or a colour limit take the place of all the inherited ones, and here there are fewer. Restate the others too, or write 'remove column' first if they should go.");
    public static final Code UNUSED_CELL = ALL.doubt(
            "unused-cell",
            "The row has a value for this column, and a value wins over a 'cell', even an inherited value. Change the value instead. To write the cell, delete the value, or 'remove' it if it is inherited.");
    public static final Code ODD_CELL = ALL.warning(
            "odd-cell",
            "The column holds numbers, or the words for wet and dry, and this cell holds something else. It is kept as it is, but the scanner may not understand it. Correct it, or the words in the layout.");

    // Workbooks and CSV files as people save them.
    public static final Code MISSING_HEADER = ALL.error(
            "missing-header",
            "Columns are found by their headers. Name, Type and the six from 'R - Low' to 'B - High' are needed, in any order, letter case or spacing. Add or correct the headers.");
    public static final Code UNREADABLE_CELL = ALL.error(
            "unreadable-cell",
            "The cell holds an error, a formula without a saved value, a type other than the five, or a colour limit that is no whole number. Nothing is imported, so that no row is lost. Correct the cell.");
    public static final Code EMPTY_LIMIT = ALL.warning(
            "empty-limit",
            "A colour limit is empty. It is read as 0 for a low and 255 for a high, as the developer's own exporter does, and a build writes that number. Check that it is meant.");
    public static final Code CATCH_ALL_NOT_LAST = ALL.warning(
            "catch-all-not-last",
            "The scanner most likely takes the first row of a type that matches, so it never reaches the rows below "
                    + "the one for every other colour. Move that one down; import does that.");
    public static final Code SKIPPED_ROW = ALL.warning(
            "skipped-row",
            "The row has colours, but no name or no type, and is left out. Fill in what it lacks, or delete it.");
    public static final Code TWINS_DIFFER = ALL.warning(
            "twins-differ",
            "A workbook and a CSV file of one name are taken for the same table, and the workbook is read. Here they differ, so one has been edited. To read the other, name it alone.");
    public static final Code GUESSED_COLUMN = ALL.warning(
            "guessed-column",
            "No header says what this column holds, so it was taken from the column's place and content. Check the layout that import writes.");
    public static final Code UNKNOWN_COLUMNS = ALL.info(
            "unknown-columns",
            "Import keeps the cells of these columns with 'cell', and a build writes them back. If one holds visibility, cover, mobility or height, say so in the layout with 'as', and its cells count as those values.");
    public static final Code FORMULA_VALUES = ALL.info(
            "formula-values",
            "A .cws file holds values, not formulas. Each formula is read as the value that was saved with it.");
    public static final Code NOT_KEPT = ALL.info(
            "not-kept",
            "A .cws file holds one table. Other sheets, styling, titles and comment rows stay in the original only, "
                    + "and a build writes the sections in the standard order. Keep the original if you need them.");

    private TerrainCodes() {}
}

package org.cws.dsl.sheet;

import org.cws.dsl.diagnostic.Catalog;
import org.cws.dsl.diagnostic.Code;

/** The diagnostics of lists that are read from a spreadsheet. */
public final class SheetCodes {
    public static final Catalog ALL = new Catalog("Lists from spreadsheets");

    public static final Code NO_LIST = ALL.error(
            "no-list",
            "No sheet of the file has a header that cws knows. Columns are found by the words above them, in "
                    + "any order. An export shows these words.");
    public static final Code UNREAD_CELLS = ALL.warning(
            "unread-cells",
            "A column, a row or a sheet is left out, because no header says what it holds. That does no harm to your own notes. Otherwise correct the header.");
    public static final Code FITTED_LABEL = ALL.info(
            "fitted-label",
            "The game has no room for the whole name, so it shows a shorter label. To choose that yourself, add a column 'label'.");
    public static final Code FITTED_POSITIONS = ALL.info(
            "fitted-positions",
            "Latitudes and longitudes became places on the screen, with north at the top, and as large as the game's own coast allows. To place a city yourself, give it x and y.");
    public static final Code ROAD_STAYS = ALL.warning(
            "road-stays",
            "A road runs both ways as long as one of its two cities lists it. To cut it, delete it in both rows.");

    private SheetCodes() {}
}

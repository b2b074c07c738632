package org.cws.dsl.io;

/** The sizes past which input is refused. They lie well above real use, and keep a wrong file from exhausting memory. */
public final class Limits {
    public static final int SOURCE_BYTES = 4 << 20;
    public static final int LEGACY_TEXT_BYTES = 1 << 20;
    public static final int NESTING = 16;
    public static final int USE_DEPTH = 100;
    public static final int EXTENDS_DEPTH = 100;
    public static final int SYNTAX_ERRORS = 100;
    /** Twice the largest table of results, which may stand in one statement. */
    public static final int STATEMENT_VALUES = 20_000;

    /** What the lists of one source, such as {@code city A, B}, may repeat. It is more than a workbook has cells. */
    public static final int LISTED_VALUES = 500_000;

    public static final int WORKBOOK_BYTES = 24 << 20;
    /** What all parts of an .xlsx file may unpack to. */
    public static final int WORKBOOK_UNPACKED_BYTES = 32 << 20;
    /** What a part of an .xlsx file may unpack to that is read as a whole, such as its styles. */
    public static final int WORKBOOK_PART_BYTES = 2 << 20;

    public static final int WORKBOOK_ROWS = 20_000;
    /** Excel 97 has 256 columns, and the swatches take one. */
    public static final int WORKBOOK_COLUMNS = 255;

    public static final int WORKBOOK_CELLS = 400_000;
    public static final int WORKBOOK_CHARACTERS = 2_000_000;

    /** What all files of a pack may unpack to. */
    public static final int PACK_BYTES = 64 << 20;

    public static final int PACK_FILES = 1000;

    private Limits() {}
}

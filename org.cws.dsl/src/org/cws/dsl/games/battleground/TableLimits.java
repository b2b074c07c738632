package org.cws.dsl.games.battleground;

/** The sizes past which input is refused. Together they keep a generated main.pdt small enough to be read again. */
public final class TableLimits {
    public static final int TABLE_NUMBER = 999_999;
    public static final int TABLE_LINES = 1000;
    public static final int TABLE_TEXT = 1000;
    public static final int WEAPON_RANGES = 200;
    public static final int RESULT_ROWS = 100;
    public static final int RESULT_COLUMNS = 100;
    public static final int EXTRA_LINES = 200;
    public static final int DIVISIONS = 200;

    private TableLimits() {}
}

package org.cws.dsl.games.battleground.table.values;

/** How a melee row begins in the file. */
public enum OddsForm implements SourceWord {
    NONE(0),
    /** Such as 1:3. */
    LABEL(1),
    NUMBERS(2);

    private final int items;

    OddsForm(int items) {
        this.items = items;
    }

    /** How many items the odds add to a row. */
    public int items() {
        return items;
    }
}

package org.cws.dsl.games.battleground.table.values;

/** How a weapon's line holds its values. */
public enum WeaponForm implements SourceWord {
    /** Each value follows its range. */
    PAIRS,
    /** The values alone, from range 1 on. */
    LIST
}

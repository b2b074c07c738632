package org.cws.dsl.games.battleground.table.values;

/** An army with values of its own. */
public enum Nation implements SourceWord {
    ALLIED,
    RUSSIAN,
    FRENCH,
    PRUSSIAN
}

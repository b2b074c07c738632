package org.cws.dsl.games.battleground.table.files;

/**
 * The parts of a main.pdt, in the order in which reader and generator go through them. {@link FieldOrder} has the lines
 * of those that are fixed lists of numbers.
 */
enum TablePart {
    VERSION,
    TITLE,
    CLOCK,
    STRENGTHS,
    UNITS,
    WEAPONS,
    FIRE_TABLE,
    FIRE_MODIFIERS,
    MELEE_TABLE,
    CLOSING,
    EXTRA_LINES
}

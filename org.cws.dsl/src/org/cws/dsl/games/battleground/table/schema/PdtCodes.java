package org.cws.dsl.games.battleground.table.schema;

import org.cws.dsl.diagnostic.Catalog;
import org.cws.dsl.diagnostic.Code;

/** The diagnostics of parameter tables. */
public final class PdtCodes {
    public static final Catalog ALL = new Catalog("Parameter tables");

    // A main.pdt as it is read.
    public static final Code MISSING_RECORD = ALL.error(
            "missing-record",
            "The file ends too early, so it was probably cut short. The message names the line that should come "
                    + "next. Take a whole copy of the file, or add the missing lines.");
    public static final Code MALFORMED_RECORD = ALL.error(
            "malformed-record",
            "A line does not hold what the file has at this place. Values have their meaning by position alone, so nothing after it is read. Correct the line, or look above it for a line that is missing or doubled.");
    public static final Code SUCCESSOR_TABLE = ALL.error(
            "successor-table",
            "The file belongs to a later game, such as Napoleonic Battles, Early American Wars or Civil War Battles. "
                    + "Those lay their values out differently, so it is not read. Only the tables of BGW, PTW and NIR "
                    + "are.");
    public static final Code ASSUMED_SPELLING = ALL.info(
            "assumed-spelling",
            "The weapon lines can be read in more than one way, and the message says which was taken. Either way the same numbers are written back. Compare the imported weapons with the game's parameter display before you change them.");
    public static final Code EXTRA_LINES = ALL.info(
            "extra-lines",
            "Lines follow the last one that is known for this game. Import keeps each as 'extra', and they are "
                    + "written back unchanged.");

    // What the file cannot hold.
    public static final Code NOT_IN_GAME = ALL.error(
            "not-in-game",
            "The table's game has no such nation or property, so the value would be lost. Delete it, or move it to "
                    + "an abstract table, from which each game takes only what it has.");
    public static final Code RAGGED_TABLE = ALL.error(
            "ragged-table",
            "A row has more or fewer values than its table has columns. The game would take the values that follow "
                    + "for the wrong things. Give each row one value for each column.");
    public static final Code OUT_OF_ORDER = ALL.error(
            "out-of-order",
            "Fire factors, melee odds and a weapon's ranges are looked up in rising order, so each must be greater than the one before. Move the row, or correct the number.");
    public static final Code WEAPON_LETTER = ALL.error(
            "weapon-letter",
            "The file and the order of battle know a weapon by one letter, A to Z or a to z. Use a letter as the name, and put the weapon's full name in quotes after it.");
    public static final Code IMPOSSIBLE_TIME = ALL.error(
            "impossible-time",
            "A time of day runs from 00:00 to 23:59, dawn comes before dusk, and both twilights must fit between them. Correct the time.");
    public static final Code CHANCE_ABOVE_BASE = ALL.error(
            "chance-above-base",
            "A chance is so many out of its base, and cannot be more than certain. Lower the chance, or raise the base in 'chance_base'.");
    public static final Code UNWRITABLE_LINE = ALL.error(
            "unwritable-line",
            "A title, a weapon's name or an extra line is one line in the game's file, which holds only the letters "
                    + "of Western Europe. Reword it without the character that the message names.");
    public static final Code LAYOUT_MISMATCH = ALL.error(
            "layout-mismatch",
            "The spelling that 'layout' names has no room for something in the table, or needs something that the table lacks. Change the table, or the layout if your game's own file is spelt that way.");

    // What is legal but probably not meant.
    public static final Code COST_ABOVE_ALLOWANCE = ALL.warning(
            "cost-above-allowance",
            "A move costs more points than the unit has in a whole turn, so it can never pay for it. Lower the cost, raise the allowance, or write 'no' if the ban is meant.");
    public static final Code DEAR_ROAD = ALL.warning(
            "dear-road",
            "Following a path, road or pike costs more than crossing clear terrain, so in the open it slows a unit down. Lower its cost, unless it is meant to help only in close terrain.");
    public static final Code UNEVEN_DAYLIGHT = ALL.warning(
            "uneven-daylight",
            "The time from dawn to dusk is no whole number of day turns, so dusk falls within a turn. Move dawn or dusk, or change the turn length.");
    public static final Code UNCHANGED_RATES = ALL.warning(
            "unchanged-rates",
            "Movement, fire, melee, recovery, ammunition and leader losses all count by the turn. A variant that changes only the turn length changes how fast all of them run by the clock. Write 'retime to 10 min' in place of the new length to keep their pace, or restate them yourself.");
    public static final Code NOTHING_TO_SCALE = ALL.doubt(
            "nothing-to-scale",
            "'scale' changes the values that the table has so far, and there are none yet. In 'extends', name the "
                    + "table with the values ahead of the one that scales them.");
    public static final Code NOTHING_TO_RETIME = ALL.doubt(
            "nothing-to-retime",
            "'retime' changes an inherited table, and there is none with a turn length yet. Write it in a variant "
                    + "that extends the table or, in 'extends', name the table ahead of the one that retimes it.");
    public static final Code VALUE_BEFORE_RETIME = ALL.warning(
            "value-before-retime",
            "'retime' makes the allowances and the bases of chances larger, and a cost or a chance in the same "
                    + "variant counts out of the new number. This one is so low that it was probably meant for the "
                    + "old number. Restate it, or move it to a table that this one extends, where 'retime' will "
                    + "convert it.");
    public static final Code DROPPED_ROWS = ALL.doubt(
            "dropped-rows",
            "A variant's fire table, melee table or 'extra' lines take the place of all the inherited ones, and here there are fewer. To change some rows only, write 'change' before the table; for 'extra', restate the other lines too. If the shorter list is meant, write 'replace' before the table, or 'remove extra' before the lines.");
    public static final Code DROPPED_RANGES = ALL.doubt(
            "dropped-ranges",
            "A variant's values take the place of all that the weapon inherits, so it no longer fires at the ranges that are left out. Write 'change weapon' to keep those, or 'replace weapon' if that is meant.");
    public static final Code HARMLESS_WEAPON = ALL.warning(
            "harmless-weapon",
            "The weapon has no value at any range, so units that carry it cannot hurt anyone by fire. Give its values in braces or, in a variant, check its letter.");
    public static final Code BLANK_TITLE = ALL.doubt(
            "blank-title",
            "The title's line in the file is empty. Whether the games skip an empty line is not known; if they do, every value after it is misread. Give a title.");

    private PdtCodes() {}
}

package org.cws.dsl.games.civilwar.scenario.schema;

import java.util.List;
import org.cws.dsl.diagnostic.Catalog;
import org.cws.dsl.diagnostic.Code;
import org.cws.dsl.diagnostic.Risk;

/** The diagnostics of Civil War Strategy's data. */
public final class ScenarioCodes {
    public static final Catalog ALL = new Catalog("Scenarios");

    // The game's own files, as it reads them.
    public static final Code INCOMPLETE_GAME_DATA = ALL.error(
            "incomplete-game-data",
            "A scenario is one INI, one GRD and one DAT file, and usually a CFG. Name a game folder that holds them, or name one file of each kind.");
    public static final Code TOO_FEW_VALUES = ALL.error(
            "too-few-values",
            "The file ends before the game has read all that it needs, and the game stops with \"Input past end of file\". The manual's examples lack the Rebel fleet and the 17th CFG value; import adds those two. Otherwise add the missing values.");
    public static final Code SHIFTED_VALUES = ALL.error(
            "shifted-values",
            "The game reads one stream of values and ignores lines, so a line with a value too many or too few shifts all that follows into the wrong fields. Correct that line, or the count of armies above it.");
    public static final Code STRAY_SEPARATOR = ALL.error(
            "stray-separator",
            "A blank line, or a comma at the end of a line, is an empty value to the game and shifts all that follows. Delete it; import leaves it out.");
    public static final Code WRONG_SEPARATOR = ALL.error(
            "wrong-separator",
            "Only commas and line ends divide values, and spaces end a number. The game takes a tab, a semicolon or a no-break space as part of the value. Use commas; import reads the values as meant.");
    public static final Code WRONG_QUOTES = ALL.error(
            "wrong-quotes",
            "Only a pair of straight double quotes encloses a text. The game takes a curly or lone quote as part of the name, and a number in quotes as 0. Retype the quotes; import reads the value as meant.");
    public static final Code WIDE_TEXT = ALL.error(
            "wide-text",
            "The file was saved as UTF-16, which Notepad calls Unicode. The game cannot read that. Save it as ANSI; import converts it.");
    public static final Code NOT_A_NUMBER = ALL.error(
            "not-a-number",
            "The game wants a number here. It takes the digits at the start of the value, or 0 if there are none, and does not complain. Correct the value.");
    public static final Code LF_LINE_ENDS = ALL.warning(
            "lf-line-ends",
            "Lines end with LF alone, as after a download from version control. The Windows game reads that, but the DOS game stops with \"Input past end of file\". Generated files end their lines with CR LF, which suits both.");
    public static final Code WRONG_ENCODING = ALL.warning(
            "wrong-encoding",
            "The game shows raw bytes in code page 437, so accents that were saved as UTF-8 or Windows-1252 appear as other signs, and a byte order mark spoils the first value. Import converts the text.");
    public static final Code SURPLUS_VALUES = ALL.warning(
            "surplus-values",
            "The game never reads these values, such as a 41st city, and import leaves them out. Delete them, or put them in the place of others.");
    public static final Code ROUNDED_NUMBER = ALL.warning(
            "rounded-number",
            "The field is a whole number, and the game rounds a fraction, halves to the even neighbour. Write the whole number that you mean.");
    public static final Code CITY_NUMBER_IGNORED = ALL.warning(
            "city-number-ignored",
            "The game discards the number at the start of a city's line. Links, armies and capitals mean the line's position. Check that they were meant that way.");
    public static final Code FILES_NOT_READ = ALL.info(
            "files-not-read",
            "The game folder also holds the alternate map, or has no CFG, so that the options get their defaults. To read the alternate map, name ALTMAP.INI, ALTMAP.GRD and ALTLEAD.DAT. Version 1.7 reads only the scenario folders that its list names; name another to have it read.");

    // Texts.
    public static final Code UNWRITABLE_TEXT = ALL.error(
            "unwritable-text",
            "The game's files hold code page 437 and have no way to write a double quote or a control character; those shift fields and corrupt saved games. Give the element a label without the character.");
    public static final Code CITY_LABEL_TOO_LONG = ALL.error(
            "city-label-too-long",
            "A city's label has at most 10 characters; with more, the game crashes in its menus. Keep the name, and add a shorter label: city Philadelphia \"Phila\".");
    public static final Code NOTICE_TOO_LONG = ALL.error(
            "notice-too-long",
            "The game crashes on a notice that is wider than the screen: when two opposing commanders and a city have more than 44 characters together, a side more than 28, or a month more than 35. Shorten a label. Going by its source, late builds of version 1.7 cut the notice short instead.");
    public static final Code CITY_ORDER = ALL.warning(
            "city-order",
            "The cities are not sorted by label. The game plays, but its port menus, city report and city picker list them in this order. Drop 'order as written' to have them sorted, which renumbers them.");
    public static final Code CITY_LABEL = ALL.warning(
            "city-label",
            "A city's label is empty, is the same as another's, or does not begin with a capital, so that players cannot tell it apart or reach it by its initial. Change the label.");
    public static final Code HIDDEN_CHARACTER = ALL.warning(
            "hidden-character",
            "A label holds a character that cannot be seen or that passes for another, such as a no-break space from a web page, or has a space at one end. It changes how the label sorts, which can renumber the cities. Retype the label.");
    public static final Code LABEL_CUT_OFF = ALL.warning(
            "label-cut-off",
            "The map draws a label to the right of its city, 6 pixels a letter, and cuts it off at 554. Shorten the label or move the city west.");
    public static final Code CANCEL_MENU_CRASH = ALL.warning(
            "cancel-menu-crash",
            Risk.CRASH,
            "The Cancel menu drops the first word of a name over 10 characters, and crashes if more than 11 remain while that army has orders. Shorten the label. It is an error for every name but Breckenridge, which the game's own roster has.");
    public static final Code COMMANDER_LABEL = ALL.warning(
            "commander-label",
            "A commander's label is empty, so that the game passes him over, or is the same as another on his side, so that Cancel and loading a saved game may confuse the two. Change the label.");
    public static final Code PANEL_OVERFLOW = ALL.warning(
            "panel-overflow",
            "A commander's label has more than 13 characters, or a side's and a month's have more than 16 together, and the text runs over the side panel. Shorten a label.");

    // The map.
    public static final Code CITY_COUNT = ALL.error(
            "city-count",
            "The game reads exactly 40 cities: it crashes on fewer and ignores more. Add or remove cities.");
    public static final Code POSITION_OUT_OF_RANGE = ALL.error(
            "position-out-of-range",
            "With x outside 21 to 629, or y outside 19 to 469, the game crashes when an army moves or fights at the city. Move it.");
    public static final Code NO_SUCH_OWNER = ALL.error(
            "no-such-owner",
            "A city is neutral, union or rebel. Another number makes the DOS game overwrite its own memory. Going by its source, version 1.7 stops as it loads.");
    public static final Code NO_SUCH_CITY = ALL.error(
            "no-such-city",
            "A link, army, fleet or capital has a number that is no city's, or ships are nowhere. The game crashes or corrupts its state. Name a city.");
    public static final Code CITY_WITHOUT_LINKS = ALL.error(
            "city-without-links",
            "No road leaves the city, and its empty move menu sends an army to an unrelated city. Add a link.");
    public static final Code TOO_MANY_LINKS = ALL.error(
            "too-many-links",
            "The file has six slots for a city's roads, and a road that is written at its other end takes one too. Remove a road, or make it oneway.");
    public static final Code TOO_MANY_PORTS = ALL.error(
            "too-many-ports",
            "The sail menu has room for 21 ports; it overruns its table beyond that, and hangs at 23. Remove a port. Going by its source, late builds of version 1.7 leave the others out of the menu instead.");
    public static final Code OFF_THE_MAP = ALL.warning(
            "off-the-map",
            "With x above 527 the city lies under the side panel, and with y above 440 below the map. Move it.");
    public static final Code CITY_IN_THE_SEA = ALL.warning(
            "city-in-the-sea",
            "The game's coast is fixed artwork, and the whole of this city's dot lies in the water. It plays like any other. Move it ashore, or allow the warning for an island.");
    public static final Code SAME_SPOT = ALL.warning(
            "same-spot",
            "A city lies within another city's dot, so that one hides the other, with its label and its army. Move one of them.");
    public static final Code ONE_WAY_LINK = ALL.warning(
            "one-way-link",
            "Armies can march along the road but not back, although the map draws it like any other. Make it two-way, or write @allow(one-way-link) before the city if you mean it.");
    public static final Code ODD_LINK = ALL.warning(
            "odd-link",
            Risk.DOUBT,
            "A link leads to its own city, is listed twice, or stands behind a gap, where the computer player stops looking; delete the link or the gap. It is an error if 'remove link' aims at a road that the same block writes, because the road would stay. Going by its source, late builds of version 1.7 close the gap themselves.");
    public static final Code UNREACHABLE_CITIES = ALL.warning(
            "unreachable-cities",
            "Armies cannot march between these cities and the rest of the map in both directions. Add a road.");
    public static final Code UNUSUAL_PORT = ALL.warning(
            "unusual-port",
            "A full port is 99, and 90 only colours the label. Lower numbers do nothing, and the others make a port that lacks some abilities. Write 'port' alone.");
    public static final Code SIDE_NAME_KEPT = ALL.info(
            "side-name-kept",
            "A side's label shows in the title line and in most messages. The game still draws the flags of the Civil War, and says UNION and REBEL in the city report, in some menus and at the victory. The manual's page 'What the game keeps' lists all that no scenario changes.");
    public static final Code BUILT_IN_CITY = ALL.warning(
            "built-in-city",
            "The game gives some city numbers a role: lost Union fleets are rebuilt at 30, Vary Start puts the Rebel fleet at 27 and may make 25 the Rebel capital, and a fleet at 17 is drawn in the wrong place. Cities are numbered by label, so a new label can shift them. Choose a label that sorts where the message says. Or keep the numbers with 'order as written', and put each new city 'before' the one that followed the city it replaces; the quick fix does that.");

    // The sides.
    public static final Code COMMANDER_COUNT = ALL.error(
            "commander-count",
            "The game reads exactly 20 commanders for each side, and takes the 21st for the first Rebel. Add or remove commanders.");
    public static final Code TWO_ARMIES = ALL.error(
            "two-armies",
            "An army is named by its commander, and each commander has one place in the file. Give one of the armies to another commander.");
    public static final Code TOO_MANY_ARMIES = ALL.error(
            "too-many-armies",
            "A side has 0 to 20 armies; a 21st overwrites an enemy army or other memory. Remove armies, or correct their count. Going by its source, version 1.7 stops at a 21st Rebel army as it loads.");
    public static final Code TOO_MANY_TROOPS = ALL.error(
            "too-many-troops",
            "A side's total strength must fit 16 bits, which is 3_276_700 men; beyond that it turns negative and victory is misjudged. Make the armies smaller.");
    public static final Code ENEMIES_IN_ONE_CITY = ALL.error(
            "enemies-in-one-city",
            "Armies of both sides start in one city. No battle happens, and only the Union army counts as its garrison. Move one.");
    public static final Code TOO_MANY_SHIPS =
            ALL.error("too-many-ships", "The game crashes when a fleet of more than 13 ships fights. Make it smaller.");
    public static final Code LONE_CAPITAL = ALL.error(
            "lone-capital",
            "The capital ending is on, and only one side has a capital, so the other loses after one turn. Give it a capital, or turn the ending off.");
    public static final Code NO_INCOME = ALL.error(
            "no-income",
            "Neither side has income or a capital, and the game divides by their sum. Give a side a city with income.");
    public static final Code CASH_OVERFLOW = ALL.error(
            "cash-overflow",
            "The game keeps cash in 16 bits. It overflows if all cities together yield more than 12000, or if a side's cash, income and opening bonus of up to 550 pass 32767. Lower the incomes or the cash.");
    public static final Code NO_ARMY = ALL.warning(
            "no-army",
            "A side without troops loses at the end of the first turn unless it recruits at once. Give it an army.");
    public static final Code ARMY_ABROAD = ALL.warning(
            "army-abroad",
            "The army starts in a city that its side does not own, and the game does not count that as a capture. Change the city's owner, or move the army.");
    public static final Code ODD_FLEET = ALL.warning(
            "odd-fleet",
            "The fleet has more than the 10 ships that can be built, a letter other than I and W, or a wooden ship ahead of an ironclad. It loads, but is not what the game itself would make.");
    public static final Code FLEET_STATION = ALL.warning(
            "fleet-station",
            "The fleet starts at sea, outside a port of its own side, or with the enemy fleet. Raiding, blockade and battle do not start by themselves. Put it in a friendly port.");
    public static final Code EARLY_IRONCLADS = ALL.warning(
            "early-ironclads",
            "With realism on and a start before 1862, the game makes every ship wooden. Start later, turn realism off, or make them wooden yourself.");
    public static final Code ODD_CAPITAL = ALL.warning(
            "odd-capital",
            "A side has no capital, and so lacks its 100 income a turn, or has it in a city that it does not own. Name one of its cities.");

    // Calendar, combat and options.
    public static final Code NO_SUCH_MONTH = ALL.error(
            "no-such-month", "The number is no month, and the game reads outside its table of months. Name a month.");
    public static final Code LOSS_RATE = ALL.error(
            "loss-rate",
            "Forts and defeat change the loss rates in battle, and the game crashes if one leaves 0 to 100%. With forts up to 2, keep the defender within 6% to 76% and the attacker within 0% to 62%; a larger fort narrows both. Going by its source, late builds of version 1.7 hold the rates to 0 to 100% instead.");
    public static final Code EVEN_START_MONTH = ALL.warning(
            "even-start-month",
            "A turn is two months and each year restarts at January, so an even month gives one short turn and odd months from then on. Start in an odd month.");
    public static final Code EVEN_END_MONTH = ALL.warning(
            "even-end-month",
            "After the first year only odd months occur, so the game ends a month late, and never if the deadline is December. Use an odd month.");
    public static final Code ODD_ENDING = ALL.warning(
            "odd-ending",
            "An ending holds at the start, so that the game is over after one turn, or asks for more than 100% and is never reached. Change the condition or the position.");
    public static final Code ROUNDED_SHARE = ALL.warning(
            "rounded-share",
            "The game rounds the ending by cities to a whole number of its 40 cities, so the share moves in steps of 2.5%. Write a multiple of 5, or 2 more than one: 75% is 30 cities, 77% is 31, and 80% is 32.");
    public static final Code MOVED_STARS = ALL.warning(
            "moved-stars",
            "The stars are drawn on the flag in the Rebel victory picture, and fit it only in their usual places. Remove 'stars' to get those.");
    public static final Code UNUSUAL_VALUE = ALL.warning(
            "unusual-value",
            "The game runs with this number, but it lies outside what the game itself produces or offers. The message says what happens.");

    // Failures in play. Each takes a choice of the player's or a throw of the dice, so an author may allow it.
    public static final Code RAID_CRASH = ALL.crash(
            "raid-crash",
            "In the first turn the game takes a side's starting cash for its income. A raid then divides by it, which crashes if it is 0, and multiplies it by the ships, which can crash if a tenth of that passes 32767. Give the side at least 1, and less than 25000. Later a raid divides by the side's real income, so it crashes too on a side that is left with no capital and only cities of income 0. Give every city some income, or turn the capital ending on.");
    public static final Code SUPPLY_CRASH = ALL.crash(
            "supply-crash",
            "To supply an army, the game divides ten times its side's cash by its hundreds of men, and crashes if that passes 32767. Cash grows in play, so a very small army is at risk whatever its side starts with. 1_000 men are always safe.");
    public static final Code INVASION_HANG = ALL.crash(
            "invasion-hang",
            "The computer lands a new army whenever two of its ships lie at a neutral port; the Rebels do so only with realism off. If it has 20 armies already, the game repeats \"No more commanders\" for ever. Leave it one free commander for each neutral port, and at least one.");
    public static final Code UTILITY_MENU_CRASH = ALL.crash(
            "utility-menu-crash",
            "The Utility menu crashes if a setting makes one of its lines too wide: a delay of more than three characters, such as 1.25, a sound above 6, graphics of three digits, or a balance or aggression of four. Use a value that the menu offers.");
    public static final Code BATTLE_HANG = ALL.crash(
            "battle-hang", "With a combat range of 32767, a battle at more than 10:1 never ends. Lower the range.");
    public static final Code THREAT_CRASH = ALL.crash(
            "threat-crash",
            "The game adds up the armies near a city, counting one up to 1.5 times, and crashes if the sum passes 3_276_700 men. A side of more than 2_184_400 men can reach that. Make the armies smaller; they also grow in play.");
    public static final Code RECRUIT_CRASH = ALL.crash(
            "recruit-crash",
            "With realism on, each 100 of cash recruits 200 men for each point of a city's income, and 2_000 more, as often as the cash lasts. An army of more than 3_276_700 men turns negative, and later crashes the game. This is reported if a side's opening cash and a year's income can raise that many in one city. Lower the income or the cash, or turn realism off.");
    public static final Code EVENT_CRASH = ALL.crash(
            "event-crash",
            "The balance sets how many ships an event gives. Outside 0 to 6 that number is negative for one of the player's sides, and the event crashes the game. Use one of the five named settings.");
    public static final Code NOTICE_CRASH = ALL.crash(
            "notice-crash",
            "The notices that the deadline or a victory is near hold a month's or a side's label and the ending's number. The game crashes on one of 64 characters. Shorten the label.");
    public static final Code INCOME_CRASH = ALL.crash(
            "income-crash",
            "The game divides by the sum of both sides' income after each turn. If only capitals yield any, it crashes when the last of them falls. Give some income to a city that a side owns.");
    public static final Code MARCH_CRASH = ALL.crash(
            "march-crash",
            "A commander's rating makes his army move earlier. Above 663 that sum wraps round, and the game moves an army that does not exist, which corrupts its memory and may crash it at any later point. The best of the game's own commanders have 10.");
    public static final Code PLANNING_CRASH = ALL.crash(
            "planning-crash",
            "The computer scores an attack with 20 x its aggression, 15 x the city's income, 3 x the incomes of the cities beyond, and half of its army's strength. The game crashes if that passes 32767. Use a named aggression, and keep incomes well below 1000.");

    /** The findings that foretell a crash or an endless loop in play. */
    public static final List<Code> IN_PLAY = List.of(
            RAID_CRASH,
            SUPPLY_CRASH,
            INVASION_HANG,
            UTILITY_MENU_CRASH,
            BATTLE_HANG,
            THREAT_CRASH,
            RECRUIT_CRASH,
            EVENT_CRASH,
            NOTICE_CRASH,
            INCOME_CRASH,
            MARCH_CRASH,
            PLANNING_CRASH,
            CANCEL_MENU_CRASH);

    private ScenarioCodes() {}
}

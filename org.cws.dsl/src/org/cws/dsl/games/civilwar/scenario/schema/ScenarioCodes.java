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
            "The file ends before the game has read all that it needs, and the game stops with \"Input past end of file\". The examples in the game's manual lack the Rebel fleet and the 17th CFG value; import adds those two. Otherwise add the missing values.");
    public static final Code SHIFTED_VALUES = ALL.error(
            "shifted-values",
            "The game reads one value after another and pays no heed to lines. So after a line with a value too many or too few, it takes each value for something else. Correct that line, or the count of armies above it.");
    public static final Code STRAY_SEPARATOR = ALL.error(
            "stray-separator",
            "A blank line, or a comma at the end of a line, is an empty value to the game, which then misreads all that follows. Delete it; import leaves it out.");
    public static final Code WRONG_SEPARATOR = ALL.error(
            "wrong-separator",
            "Only commas and line ends divide values, and spaces end a number. The game takes a tab, a semicolon or a no-break space as part of the value. Use commas; import reads the values as meant.");
    public static final Code WRONG_QUOTES = ALL.error(
            "wrong-quotes",
            "Only a pair of straight double quotes encloses a text. The game takes a curly or lone quote as part of the name, and a number in quotes as 0. Retype the quotes; import reads the value as meant.");
    public static final Code WIDE_TEXT = ALL.error(
            "wide-text",
            "The game cannot read the file, because Notepad or another program saved it as \"Unicode\". In Notepad's Save As dialog, pick ANSI beside the Save button. Import reads the file as it is.");
    public static final Code NOT_A_NUMBER = ALL.error(
            "not-a-number",
            "The game wants a number here. It takes the digits at the start of the value, or 0 if there are none, and does not complain. Correct the value.");
    public static final Code LF_LINE_ENDS = ALL.warning(
            "lf-line-ends",
            "The DOS game stops with \"Input past end of file\", because the file's lines end in the way of Linux, as they do after a download from GitHub. The Windows game reads it. Import it and build: the built files suit both.");
    public static final Code WRONG_ENCODING = ALL.warning(
            "wrong-encoding",
            "The game has only the letters of DOS. Accents that a Windows program saved show as other signs, and the unseen mark that some programs put at the start of a file spoils the first value. Import reads the text as it was meant, and the built files suit the game.");
    public static final Code SURPLUS_VALUES = ALL.warning(
            "surplus-values",
            "The game never reads these values, such as a 41st city, and import leaves them out. Delete them, or put them in the place of others.");
    public static final Code ROUNDED_NUMBER = ALL.warning(
            "rounded-number",
            "The game wants a whole number here, and rounds a fraction: 2.5 becomes 2, and 3.5 becomes 4. Write the whole number that you mean.");
    public static final Code CITY_NUMBER_IGNORED = ALL.warning(
            "city-number-ignored",
            "The game ignores the number at the start of a city's line, and counts the lines instead. So city 7 is the one on the seventh line, for roads, armies and capitals alike. Check that they were meant that way.");
    public static final Code FILES_NOT_READ = ALL.info(
            "files-not-read",
            "The game folder also holds the alternate map, or has no CFG, so that the options get their defaults. To read the alternate map, name ALTMAP.INI, ALTMAP.GRD and ALTLEAD.DAT. Version 1.7 reads only the scenario folders that its list names; name another to have it read.");

    // Texts.
    public static final Code UNWRITABLE_TEXT = ALL.error(
            "unwritable-text",
            "The game has only the letters and signs of DOS, with a few accents. A double quote, a tab or a line break makes it misread its files, and spoils saved games. Write a label without the character.");
    public static final Code CITY_LABEL_TOO_LONG = ALL.error(
            "city-label-too-long",
            "A city's label has at most 10 characters; with more, the game crashes in its menus. Keep the name, and add a shorter label: city Philadelphia \"Phila\".");
    public static final Code NOTICE_TOO_LONG = ALL.error(
            "notice-too-long",
            "The game crashes on a notice that is wider than the screen: when two opposing commanders and a city have more than 44 characters together, a side more than 28, or a month more than 35. Shorten a label. Later releases of version 1.7 cut the notice short instead.");
    public static final Code CITY_ORDER = ALL.warning(
            "city-order",
            "The game plays, but its lists of cities are out of alphabetical order: in the city report, and wherever the player picks a port, a capital or a city to reach by rail. Drop 'order as written' to have them sorted, which renumbers them.");
    public static final Code CITY_LABEL = ALL.warning(
            "city-label",
            "A city's label is empty, is the same as another's, or does not begin with a capital, so that players cannot tell it apart or reach it by its initial. Change the label.");
    public static final Code HIDDEN_CHARACTER = ALL.warning(
            "hidden-character",
            "A label holds a character that cannot be seen or that passes for another, such as a no-break space from a web page, or has a space at one end. It changes how the label sorts, which can renumber the cities. Retype the label.");
    public static final Code LABEL_CUT_OFF = ALL.warning(
            "label-cut-off",
            "The game writes a city's label to the right of it, 6 pixels a letter, and cuts it off at x 554. Shorten the label or move the city west.");
    public static final Code CANCEL_MENU_CRASH = ALL.warning(
            "cancel-menu-crash",
            Risk.CRASH,
            "The game crashes if a player opens the Cancel menu while this commander's army has orders. That menu has room for 11 characters of a name, after it has dropped the first word of one over 10. Shorten the label. It is an error for every name but Breckenridge, which the game's own roster has.");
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
            "A city is neutral, union or rebel. With another number the DOS game may crash at any later point, and version 1.7 stops as it loads.");
    public static final Code NO_SUCH_CITY = ALL.error(
            "no-such-city",
            "The game crashes or goes wrong, because a road, army, fleet or capital names a city number that does not exist, or a fleet is in no city. Name a city.");
    public static final Code CITY_WITHOUT_LINKS = ALL.error(
            "city-without-links",
            "No road leaves the city, so the game sends an army that moves from there to an unrelated city. Add a link.");
    public static final Code TOO_MANY_LINKS = ALL.error(
            "too-many-links",
            "The game allows a city six roads, and one that is written at its other end counts too. Remove a road, or make it oneway.");
    public static final Code TOO_MANY_PORTS = ALL.error(
            "too-many-ports",
            "The game's menu for sailing has room for 21 ports. More spoil it, and 23 hang the game. Remove a port. Later releases of version 1.7 leave the others out of the menu instead.");
    public static final Code OFF_THE_MAP = ALL.warning(
            "off-the-map",
            "With x above 527 the city lies under the side panel, and with y above 440 below the map. Move it.");
    public static final Code CITY_IN_THE_SEA = ALL.warning(
            "city-in-the-sea",
            "The whole of this city's dot lies in the water, and no scenario can move the game's coast. It plays like any other. Move it ashore, or allow the warning for an island.");
    public static final Code SAME_SPOT = ALL.warning(
            "same-spot",
            "A city lies within another city's dot, so that one hides the other, with its label and its army. Move one of them.");
    public static final Code ONE_WAY_LINK = ALL.warning(
            "one-way-link",
            "Armies can march along the road but not back, although the map draws it like any other. Make it two-way, or write @allow(one-way-link) before the city if you mean it.");
    public static final Code ODD_LINK = ALL.warning(
            "odd-link",
            Risk.DOUBT,
            "A road leads to its own city, or is listed twice. Or it comes after an empty place in the city's list, so that the computer never takes it; later releases of version 1.7 close such a gap themselves. Delete the link or the gap. It is an error if 'remove link' names a road that is written in the same braces, because the road would stay.");
    public static final Code UNREACHABLE_CITIES = ALL.warning(
            "unreachable-cities",
            "Armies cannot march between these cities and the rest of the map in both directions. Add a road.");
    public static final Code UNUSUAL_PORT = ALL.warning(
            "unusual-port",
            "A full port is 99 in the game's file, and 90 only makes the city's name light green. Lower numbers do nothing, and the others make only part of a port. Write 'port' without a number.");
    public static final Code SIDE_NAME_KEPT = ALL.info(
            "side-name-kept",
            "A side's label shows in the title line and in most messages. The game still draws the flags of the Civil War, and says UNION and REBEL in the city report, in some menus and at the victory. The manual's page 'What the game keeps' lists all that no scenario changes.");
    public static final Code BUILT_IN_CITY = ALL.warning(
            "built-in-city",
            "The game does some things at a city's number, whichever city has it. The computer rebuilds a lost Union fleet at 30. Vary Start puts the Rebel fleet at 27, and may make 25 the Rebel capital. A fleet at 17 is drawn in the wrong place. Cities are numbered in the alphabetical order of their labels, so a new label can shift them. Choose a label that sorts where the message says. Or keep the numbers with 'order as written', and put each new city 'before' the one that followed the city it replaces; the quick fix does that.");

    // The sides.
    public static final Code COMMANDER_COUNT = ALL.error(
            "commander-count",
            "The game reads exactly 20 commanders for each side, and takes the 21st for the first Rebel. Add or remove commanders.");
    public static final Code TWO_ARMIES = ALL.error(
            "two-armies",
            "A commander leads only one army, which is named after him. Give one of the armies to another commander.");
    public static final Code TOO_MANY_ARMIES = ALL.error(
            "too-many-armies",
            "The game has room for 0 to 20 armies a side. A 21st overwrites an enemy army, or other things that the game needs, and version 1.7 stops at a 21st Rebel army as it loads. Remove armies, or correct their count.");
    public static final Code TOO_MANY_TROOPS = ALL.error(
            "too-many-troops",
            "The game can count 3_276_700 men on a side. Beyond that the total turns negative, and the game misjudges who wins. Make the armies smaller.");
    public static final Code ENEMIES_IN_ONE_CITY = ALL.error(
            "enemies-in-one-city",
            "Armies of both sides start in one city. No battle happens, and only the Union army counts as its garrison. Move one.");
    public static final Code TOO_MANY_SHIPS =
            ALL.error("too-many-ships", "The game crashes when a fleet of more than 13 ships fights. Make it smaller.");
    public static final Code LONE_CAPITAL = ALL.error(
            "lone-capital",
            "A side without a capital loses after one turn, because the enemy has one and 'victory' has 'capital on'. Give it a capital, or write 'capital off' there.");
    public static final Code NO_INCOME = ALL.error(
            "no-income",
            "The game crashes if neither side has income or a capital, because it divides by their income together. Give a side a city with income.");
    public static final Code CASH_OVERFLOW = ALL.error(
            "cash-overflow",
            "The game can count cash only to 32767; beyond that it crashes, or the cash turns negative. That can happen if the cities' income adds up to more than 12000, or if a side's cash, income and opening bonus of up to 550 pass the limit. Lower the incomes or the cash.");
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
            "no-such-month", "The game has only twelve months, and this number is none of them. Name a month.");
    public static final Code LOSS_RATE = ALL.error(
            "loss-rate",
            "The game crashes in a battle whose losses come to less than 0% or more than 100%, once forts and defeat are counted. With forts up to 2, keep the defender within 6% to 76% and the attacker within 0% to 62%; a larger fort narrows both. Later releases of version 1.7 stop the rates at 0% and 100% instead.");
    public static final Code EVEN_START_MONTH = ALL.warning(
            "even-start-month",
            "A turn is two months, but each new year begins with January. So after a start in February, April and so on, December's turn lasts one month, and the turns fall in other months from then on. Begin in January, March, May, July, September or November.");
    public static final Code EVEN_END_MONTH = ALL.warning(
            "even-end-month",
            "After the first year, turns fall only in January, March, May, July, September and November. With a deadline in another month the game ends a month late, and with December it never does. Take one of those months.");
    public static final Code ODD_ENDING = ALL.warning(
            "odd-ending",
            "A side has won from the start, so that the game is over after one turn. Or victory asks for more than 100%, and is never reached. Change the line under 'victory', or what the sides start with.");
    public static final Code ROUNDED_SHARE = ALL.warning(
            "rounded-share",
            "The game rounds the share of cities that wins to a whole number of its 40 cities, so the share moves in steps of 2.5%. Write a multiple of 5, or 2 more than one: 75% is 30 cities, 77% is 31, and 80% is 32.");
    public static final Code MOVED_STARS = ALL.warning(
            "moved-stars",
            "The stars are drawn on the flag in the Rebel victory picture, and fit it only in their usual places. Remove 'stars' to get those.");
    public static final Code UNUSUAL_VALUE = ALL.warning(
            "unusual-value",
            "The game runs with this number, but it lies outside what the game itself produces or offers. The message says what happens.");

    // Failures in play. Each takes a choice of the player's or a throw of the dice, so an author may allow it.
    public static final Code RAID_CRASH = ALL.crash(
            "raid-crash",
            "A raid can crash the game. In the first turn it takes a side's starting cash for its income. A raid then divides by it, which crashes if it is 0, and multiplies it by the ships, which can crash if a tenth of that passes 32767. Give the side at least 1, and less than 25000. Later a raid divides by the side's real income, so it crashes too on a side that is left with no capital and only cities of income 0. Give every city some income, or write 'capital on' under 'victory'.");
    public static final Code SUPPLY_CRASH = ALL.crash(
            "supply-crash",
            "Supplying a very small army can crash the game. It divides ten times the side's cash by the army's hundreds of men, and cannot count past 32767. Cash grows in play, so such an army is at risk whatever its side starts with. 1_000 men are always safe.");
    public static final Code INVASION_HANG = ALL.crash(
            "invasion-hang",
            "A landing can hang the game. The computer lands a new army whenever two of its ships lie at a neutral port; the Rebels do so only with realism off. If it has 20 armies already, the game repeats \"No more commanders\" for ever. Leave it one free commander for each neutral port, and at least one.");
    public static final Code UTILITY_MENU_CRASH = ALL.crash(
            "utility-menu-crash",
            "The Utility menu crashes if a setting makes one of its lines too wide: a delay of more than three characters, such as 1.25, a sound above 6, graphics of three digits, or a balance or aggression of four. Use a value that the menu offers.");
    public static final Code BATTLE_HANG = ALL.crash(
            "battle-hang", "With a combat range of 32767, a battle at more than 10:1 never ends. Lower the range.");
    public static final Code THREAT_CRASH = ALL.crash(
            "threat-crash",
            "Too many men near one city crash the game. It adds up their armies, counting each up to 1.5 times, and cannot count past 3_276_700 men. A side of more than 2_184_400 men can reach that. Make the armies smaller; they also grow in play.");
    public static final Code RECRUIT_CRASH = ALL.crash(
            "recruit-crash",
            "Recruiting in a very rich city can crash the game. With realism on, each 100 of cash recruits 200 men for each point of a city's income, and 2_000 more, as often as the cash lasts. An army of more than 3_276_700 men turns negative, and later crashes the game. This is reported if a side's opening cash and a year's income can raise that many in one city. Lower the income or the cash, or turn realism off.");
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
            "With a commander's rating above 663, the game moves an army that does not exist, and may crash at any later point. A rating makes an army move earlier, and so high a one upsets the order of moves. The best of the game's own commanders have 10.");
    public static final Code PLANNING_CRASH = ALL.crash(
            "planning-crash",
            "The game can crash while the computer weighs an attack. Its score is 20 x its aggression, 15 x the city's income, 3 x the incomes of the cities beyond, and half of its army's strength, and the game cannot count past 32767. Use a named aggression, and keep incomes well below 1000.");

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

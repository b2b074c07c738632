package org.cws.dsl.games.civilwar.folder;

import org.cws.dsl.diagnostic.Catalog;
import org.cws.dsl.diagnostic.Code;

/** The diagnostics on how version 1.7 lists its scenarios, and on what they share. */
public final class ListCodes {
    public static final Catalog ALL = new Catalog("A game's folder");

    public static final Code SCENARIO_LIST = ALL.error(
            "scenario-list",
            "Version 1.7 stops if SCENARIOS.LST is empty, names a folder without a scenario's files, or has a title of more than 20 characters in a menu. Give each line a folder and a title, both in quotes, with a comma between them.");
    public static final Code ODD_LISTING = ALL.warning(
            "odd-listing",
            "A folder is in SCENARIOS.LST twice, is spelt there in another letter case, which fails on Linux, or lies elsewhere, so that it is not checked. Or the only scenario has a title that will crash the menu once there is a second. Correct the line.");
    public static final Code LETTER_CASE = ALL.warning(
            "letter-case",
            "Version 1.7 on Linux opens only data files whose names are in upper case, in a folder 'scenarios' in lower case. It plays without a tuning.dat and says nothing, and stops if it cannot find any other file. In a game with the Linux program, this is an error. Rename the file.");
    public static final Code RENAMED_SIDE = ALL.error(
            "renamed-side",
            "All scenarios of version 1.7 share one EVENTS.DAT, and this one does not have the names by which that file calls the sides. The game then loses events and stops at the title screen. Write 1 and 2 for the sides there, as 'cws install' does.");
    public static final Code MISSING_EVENTS = ALL.error(
            "missing-events",
            "Version 1.7 does not start without scenarios/EVENTS.DAT. Copy the file from the game's download, or install an event table.");
    public static final Code MISPLACED_EVENTS = ALL.warning(
            "misplaced-events",
            "Version 1.7 opens only scenarios/EVENTS.DAT, for all scenarios. One in a scenario's folder, or in the top folder, has no effect. For a scenario with events of its own, use a second copy of the game.");
    public static final Code EVENTLESS_START = ALL.warning(
            "eventless-start",
            "The chance in the game's EVENTS.DAT is 0 or less in the year that the scenario begins, so that no random event happens then. The shipped file has none up to 1860. Import the events, let their chance count from an earlier year, and install them.");
    public static final Code SCENARIO_TITLE = ALL.warning(
            "scenario-title",
            "Version 1.7 lists a scenario under its label, and its menu crashes on more than 20 characters. The label must also keep to the letters and signs of DOS, without a double quote. Change it; with this one, the scenario installs only in the older versions.");

    private ListCodes() {}
}

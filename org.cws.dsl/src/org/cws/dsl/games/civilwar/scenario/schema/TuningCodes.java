package org.cws.dsl.games.civilwar.scenario.schema;

import org.cws.dsl.diagnostic.Catalog;
import org.cws.dsl.diagnostic.Code;

/** The diagnostics of tuning. What they say of version 1.7 was read from its source, and not seen in play. */
public final class TuningCodes {
    public static final Catalog ALL = new Catalog("Tuning");

    public static final Code TUNING_LINE = ALL.error(
            "tuning-line",
            "A line of TUNING.DAT is blank, a comment after a semicolon, or name = number. A number has digits, perhaps a point and a minus, and nothing else. Any other line stops the game, and import cannot keep it.");
    public static final Code KNOB_NAME = ALL.error(
            "knob-name",
            "Version 1.7 stops on this name, since none of its settings can have it. A setting's name is a letter followed by letters, digits and underscores.");
    public static final Code KNOB_CONFLICT = ALL.error(
            "knob-conflict",
            "Version 1.7 will not load the scenario, because some settings do not fit together. For example, huge_army_size must be above large_army_size. Change one of those that the message names.");
    public static final Code UNKNOWN_KNOB = ALL.crash(
            "unknown-knob",
            "Version 1.7 stops on a setting that it does not have, and its releases differ in their settings. This one is not in our list, so it cannot be checked. Correct a misspelling, or write @allow(unknown-knob) if your game has the setting.");
    public static final Code LISTED_KNOB = ALL.warning(
            "listed-knob",
            "The word 'knob' is for settings that are not in our list, and takes the number just as TUNING.DAT holds it. This setting is in the list: write its name alone, and the number with its unit.");
    public static final Code REPEATED_KNOB = ALL.warning(
            "repeated-knob",
            "One TUNING.DAT has a setting twice. The game takes the last value, and so does import. Delete the other line.");
    public static final Code TUNED_OVERFLOW = ALL.crash(
            "tuned-overflow",
            "The game accepts these settings, but on this map victory points, or the computer's score for a move, can pass 32767, the highest number that it can count. The number then turns negative without a message. Lower the settings or the cities' income.");
    public static final Code CLAMPED_LOSS_RATE = ALL.warning(
            "clamped-loss-rate",
            "Part of the tuning has no effect: it would take a loss rate below 0% or above 100%, and the game stops it there. Make the settings milder, or change the rate under 'combat'.");

    private TuningCodes() {}
}

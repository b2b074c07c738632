package org.cws.dsl.games.civilwar.scenario.schema;

import org.cws.dsl.diagnostic.Catalog;
import org.cws.dsl.diagnostic.Code;

/** The diagnostics of tuning. What they say of version 1.7 was read from its source, and not seen in play. */
public final class TuningCodes {
    public static final Catalog ALL = new Catalog("Tuning");

    private static final String UNTRIED = " This was read from the source of version 1.7, which was not run.";

    public static final Code TUNING_LINE = ALL.error(
            "tuning-line",
            "A line of TUNING.DAT is blank, a comment after a semicolon, or name = number. A number has digits, perhaps a point and a minus, and nothing else. Any other line stops the game, and import cannot keep it."
                    + UNTRIED);
    public static final Code KNOB_NAME = ALL.error(
            "knob-name",
            "A knob's name is a letter followed by letters, digits and underscores. The game stops on any other, since it can be none of its own."
                    + UNTRIED);
    public static final Code KNOB_CONFLICT = ALL.error(
            "knob-conflict",
            "Some knobs must fit together, such as huge_army_size above large_army_size. Otherwise the game stops when it loads the scenario. Change one of those that the message names."
                    + UNTRIED);
    public static final Code UNKNOWN_KNOB = ALL.crash(
            "unknown-knob",
            "The knobs change between builds of the game, and a build stops on one that it lacks. This one is not in our list, so it cannot be checked. Correct a misspelling, or write @allow(unknown-knob) if your game has the knob."
                    + UNTRIED);
    public static final Code LISTED_KNOB = ALL.warning(
            "listed-knob",
            "The word 'knob' is for names that are not in our list, and takes the number as the file holds it. This name is in the list: write it alone, with its unit.");
    public static final Code REPEATED_KNOB = ALL.warning(
            "repeated-knob",
            "One TUNING.DAT sets a knob twice. The game takes the last value, and so does import. Delete the other line."
                    + UNTRIED);
    public static final Code TUNED_OVERFLOW = ALL.crash(
            "tuned-overflow",
            "The game accepts these knobs, but on this map they can take victory points, or the computer's score for a move, beyond 32767. The number then turns negative without a message. Lower the knobs or the cities' income."
                    + UNTRIED);
    public static final Code CLAMPED_LOSS_RATE = ALL.warning(
            "clamped-loss-rate",
            "With these knobs a loss rate can leave 0 to 100%. The game cuts it off there, so part of the change has no effect. Make the knobs milder, or change the rate under 'combat'."
                    + UNTRIED);

    private TuningCodes() {}
}

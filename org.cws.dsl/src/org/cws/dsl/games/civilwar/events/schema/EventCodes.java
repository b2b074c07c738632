package org.cws.dsl.games.civilwar.events.schema;

import org.cws.dsl.diagnostic.Catalog;
import org.cws.dsl.diagnostic.Code;
import org.cws.dsl.diagnostic.Risk;

/** The diagnostics of events. What they say of the game was read from its source; it was not run. */
public final class EventCodes {
    public static final Catalog ALL = new Catalog("Events");

    /** What the game does about any error in the file. */
    public static final String REFUSED = "the game does not start";

    public static final Code EVENT_LINE = ALL.error(
            "event-line",
            "The game does not start, because a line of EVENTS.DAT is none of the three that it knows: a comment that begins with a semicolon, a [name], or a line such as text = Hello below a [name].");
    public static final Code UNKNOWN_SIDE = ALL.error(
            "unknown-side",
            "An event names a side that the scenario does not have, so the game does not start. In EVENTS.DAT write 1 or 2, which suit every scenario; in a .cws file, union or rebel.");
    public static final Code EVENT_LIMIT = ALL.error(
            "event-limit",
            "The game has room for 40 events, 120 conditions in all, 4 texts of one event and 6 factors of the chance, and does not start with more. Each 'chance' and 'once' of an event counts as a condition.");
    public static final Code EVENT_NAME = ALL.error(
            "event-name",
            "The game knows an event by its label, or else its name, in lower case, and cannot use this one. It is 'events', has a space at an end, or has the word 'if' although an 'instead' names it. Give the event another label.");
    public static final Code EVENT_CHARACTER = ALL.error(
            "event-character",
            "The game has only the letters and signs of DOS, with a few accents, and a text cannot hold a line break. Write the text without this character.");
    public static final Code NO_SIDE = ALL.error(
            "no-side",
            "The event needs a side and has none, so the game does not start. Only an announcement can do without 'favors', and only while it tests no cities and each effect that it leads to has a 'for'.");
    public static final Code SILENT_FOLLOW_UP = ALL.error(
            "silent-follow-up",
            "'then' names an event without a text, and later releases of the game do not start. Give that event a text.");
    public static final Code EVENT_OVERFLOW = ALL.warning(
            "event-overflow",
            Risk.CRASH,
            "The event can take a number past 32767, the highest that the game can count, and it then turns negative. That is an error. Troops that only pass the usual size of an army get a warning. Most amounts are multiplied by a weight of up to 5. Take a smaller amount.");
    public static final Code RUINOUS_EFFECT = ALL.crash(
            "ruinous-effect",
            "The effect can leave an army without men, which the game does not expect, or takes ships from a fleet, on which it stops. Take a milder share, or an amount above 0.");
    public static final Code UNCHECKED_FOLLOW_UP = ALL.crash(
            "unchecked-follow-up",
            "The game passes over ships and reinforcements that cannot arrive, but not when 'then' leads to them. The message then tells of troops that are lost, or of ships without a port. Let the event with that effect come first, and the other follow it.");
    public static final Code NEVER_HAPPENS = ALL.warning(
            "never-happens",
            "No turn can bring this event. Mostly an earlier one of its list is always taken: a new event goes last, so place it with 'before'. The message gives the reason.");
    public static final Code CROWDED_OUT = ALL.warning(
            "crowded-out",
            "The event comes far less often than its chance says. The game takes the first event in a side's list whose conditions are met, and those ahead of this one take more than four tries in five. Place it earlier with 'before'.");
    public static final Code NEVER_HOLDS = ALL.warning(
            "never-holds",
            "No turn meets this condition. A roll practically never is one exact number, a map has 40 cities, and the years run from first_year to last_year. Correct the condition.");
    public static final Code EVEN_MONTH = ALL.warning(
            "even-month",
            "Turns fall in January, March, May, July, September and November. The other months come only in the first year of a scenario that begins in one of them, so the event hardly ever happens. Take the month before.");
    public static final Code ENDLESS_ANNOUNCEMENT = ALL.warning(
            "endless-announcement",
            "The announcement is shown turn after turn, and no other event happens in those turns. Add 'once', or a condition on the month.");
    public static final Code IDLE_LINE = ALL.warning(
            "idle-line",
            "The game never uses this: the 'then' of a silent event, an outcome of anything but a riot, experience above 10, or the conditions, the 'instead' and the further texts of an unlisted event. Delete it, or change the event as the message says.");
    public static final Code NO_CHANCE = ALL.warning(
            "no-chance",
            "In some of the years the chance is 0 or less at every balance, so they have no random events. 'years since 1860' does that to a scenario of 1812. Count from an earlier year, or add an extra_chance.");
    public static final Code LONG_MESSAGE = ALL.warning(
            "long-message",
            Risk.CRASH,
            "A box shows 59 characters of a message, and early releases of the game crash at 64, which is an error. The bottom line shows 80. Shorten the text, and leave room for the name that {city} or {army} becomes.");
    public static final Code UNFILLED_PLACEHOLDER = ALL.warning(
            "unfilled-placeholder",
            "The game fills in {city} after a riot and {army} after a reinforcement, in lower case only. {side} works only in early releases. Correct the word, or write the name out.");
    public static final Code QUOTE_IN_EVENT_NAME = ALL.crash(
            "quote-in-event-name",
            "Saved games hold the names of events in quotes, so a quote in a name spoils them. Take it out of the label.");

    private EventCodes() {}
}

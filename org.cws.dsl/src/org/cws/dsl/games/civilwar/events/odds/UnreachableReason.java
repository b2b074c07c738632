package org.cws.dsl.games.civilwar.events.odds;

import java.util.Optional;
import org.cws.dsl.games.civilwar.model.Event;

/**
 * Why an event can never happen.
 *
 * @param culprit the event that stands in its way, if one does
 */
public record UnreachableReason(Event event, Kind kind, Optional<Event> culprit) {
    /** The reasons. */
    public enum Kind {
        CONDITIONS,
        UNNAMED,
        NO_WAY_IN,
        SHADOWED,
        REPLACED,
        SHUT_OUT,
        NO_CHANCE
    }

    /** Words that complete "it never happens, because". */
    public String reason() {
        String other = culprit.map(Event::getName).orElse("");
        return switch (kind) {
            case CONDITIONS -> "no turn meets all its conditions";
            case UNNAMED -> "it is unlisted, and no 'instead' or 'then' names it";
            case NO_WAY_IN -> "it is unlisted, and " + other + " never leads to it";
            case SHADOWED -> other + " is always taken first";
            case REPLACED -> other + " always takes its place";
            case SHUT_OUT -> "the announcement " + other + " takes every turn in which it could";
            case NO_CHANCE -> "its years have no chance of an event";
        };
    }
}

package org.cws.dsl.games.civilwar.events.odds;

import java.util.List;
import org.cws.dsl.games.civilwar.events.schema.Conditions;
import org.cws.dsl.games.civilwar.events.schema.EventFile;
import org.cws.dsl.games.civilwar.events.schema.EventSchema;
import org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals;
import org.cws.dsl.games.civilwar.model.Event;
import org.cws.dsl.games.civilwar.model.EventTable;
import org.cws.dsl.text.Origins;

/** The lists of events that the game goes down in a turn. */
public final class EventLists {
    private EventLists() {}

    /** The announcements that each turn tries. */
    public static List<Event> announcements(EventTable table) {
        return table.getEvents().stream()
                .filter(event -> !event.isUnlisted() && event.isAnnouncement())
                .toList();
    }

    /** The events that a turn tries when the dice choose a side. */
    static List<Event> ofSide(EventTable table, int side) {
        return table.getEvents().stream()
                .filter(event -> !event.isUnlisted() && !event.isAnnouncement() && event.getFavors() == side)
                .toList();
    }

    public static boolean haveRandomEvents(EventTable table) {
        return table.getEvents().stream().anyMatch(event -> !event.isUnlisted() && !event.isAnnouncement());
    }

    /** Whether they are complete and small enough for the game. Only then can their odds be worked out. */
    public static boolean arePlayable(EventTable table) {
        return Origins.isComplete(table)
                && table.getEvents().size() <= EventFile.MOST_EVENTS
                && Conditions.allOf(table).size() <= EventFile.MOST_CONDITIONS
                && table.getChance().size() <= EventFile.MOST_FACTORS
                && EventSchema.TURN_CHANCE.isSoundIn(table)
                && table.getEvents().stream().allMatch(EventLists::isPlayable);
    }

    private static boolean isPlayable(Event event) {
        return Origins.isComplete(event)
                && (event.isAnnouncement() || EventSchema.FAVORS.isSoundIn(event))
                && Origins.isKnown(event, Literals.EVENT__INSTEAD)
                && Origins.isKnown(event, Literals.EVENT__THEN);
    }
}

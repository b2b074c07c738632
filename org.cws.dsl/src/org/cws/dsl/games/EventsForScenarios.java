package org.cws.dsl.games;

import org.cws.dsl.games.civilwar.events.files.EventReader;
import org.cws.dsl.games.civilwar.events.files.SideNames;
import org.cws.dsl.games.civilwar.events.files.SideNumerals;
import org.cws.dsl.games.civilwar.events.odds.EventLists;
import org.cws.dsl.games.civilwar.events.odds.TurnChance;
import org.cws.dsl.games.civilwar.scenario.files.EventKnowledge;

/** Formats do not use each other, so what a scenario needs of the events is handed to it here. */
final class EventsForScenarios implements EventKnowledge {
    @Override
    public byte[] withNumerals(byte[] events, String first, String second) {
        return SideNumerals.in(events, new SideNames(first, second));
    }

    @Override
    public boolean hasNoChanceIn(byte[] events, int year) {
        return EventReader.playable(events)
                .filter(table -> EventLists.haveRandomEvents(table) && !TurnChance.existsIn(table, year))
                .isPresent();
    }
}

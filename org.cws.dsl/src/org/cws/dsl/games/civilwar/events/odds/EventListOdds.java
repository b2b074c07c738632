package org.cws.dsl.games.civilwar.events.odds;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.games.civilwar.model.Condition;
import org.cws.dsl.games.civilwar.model.Event;

/** The odds of all that can come of the game's going down one list of events. */
public final class EventListOdds {
    /** What is assumed of a turn. */
    public interface Outlook {
        /** How often some conditions of an event hold. */
        double holds(Event event, List<Condition> conditions);

        /** How often an event's effect can be carried out. */
        default double isPossible(Event event) {
            return 1;
        }
    }

    private final Map<Event, Double> odds = new HashMap<>();
    private double passing = 1;
    private Optional<Event> last = Optional.empty();

    public EventListOdds(List<Event> list, Outlook outlook) {

        for (Event event : list) {
            double taken = outlook.holds(event, event.getConditions());
            if (taken > 0 && passing > 0) {
                take(event, taken * outlook.isPossible(event), outlook);
            }
        }
    }

    private void take(Event event, double taken, Outlook outlook) {
        Event other = event.getInstead() == null ? event : event.getInstead();
        double swapped = other == event ? 0 : outlook.holds(event, event.getInsteadIf()) * outlook.isPossible(other);
        happen(event, passing * taken * (1 - swapped));
        happen(other, passing * taken * swapped);
        double silent = (event.isSilent() ? 1 - swapped : 0) + (other.isSilent() ? swapped : 0);
        passing *= 1 - taken + taken * silent;
        last = Optional.of(event);
    }

    private void happen(Event event, double share) {
        odds.merge(event, share, Double::sum);
        if (event.getThen() != null && event.getThen() != event && !event.isSilent()) {
            odds.merge(event.getThen(), share, Double::sum);
        }
    }

    /** How often an event happens: by itself, in another's place, or after another. */
    public double oddsOf(Event event) {
        return odds.getOrDefault(event, 0.0);
    }

    /** How often the list ends without a message. */
    public double passing() {
        return passing;
    }

    /** The event that the game never gets past, if there is one. */
    public Optional<Event> wall() {
        return last.filter(event -> passing == 0);
    }
}

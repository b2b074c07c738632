package org.cws.dsl.games.civilwar.events.odds;

import java.util.List;
import java.util.stream.Stream;
import org.cws.dsl.draw.NumberLabels;
import org.cws.dsl.games.civilwar.events.schema.Conditions;
import org.cws.dsl.games.civilwar.model.Event;
import org.cws.dsl.games.civilwar.model.EventTable;
import org.cws.dsl.games.civilwar.model.Subject;

/**
 * How often one event happens in the turns of an ordinary game: one Union player, even balance, and every effect
 * possible. The event itself has not happened yet, and other events that happen once are past.
 *
 * @param cities those that each side holds: half, or the nearest number with which the event can happen
 * @param realism on, unless the event needs it off
 */
public record EventOdds(EventTable table, Event event, int cities, int realism) {
    public static final int EVEN_BALANCE = 3;
    /** A new game gives the computer's side seven in ten of the random events. */
    static final double REBEL_SHARE = 0.7;

    public static EventOdds of(EventTable table, Event event) {
        WarYears years = WarYears.of(table);
        Situations kinds = Situations.of(Conditions.allOf(table), years);
        List<Integer> tried = years.stated()
                ? kinds.years()
                : kinds.years().stream()
                        .filter(year -> year >= years.first() && year <= years.last())
                        .toList();
        List<EventOdds> candidates = kinds.realism().stream()
                .flatMap(setting -> kinds.cities().stream().map(held -> new EventOdds(table, event, held, setting)))
                .toList();
        return candidates.stream()
                .filter(odds -> tried.stream()
                        .anyMatch(year -> Situation.TURNS.stream().anyMatch(month -> odds.in(year, month, 1) > 0)))
                .findFirst()
                .orElse(candidates.get(0));
    }

    /** "4.5%". */
    public static String percent(double chance) {
        return chance > 0 && chance < 0.0005
                ? "<0.1%"
                : NumberLabels.rounded(100 * chance, chance < 0.0995 ? 1 : 0) + "%";
    }

    /** Its chance in one turn, from 0 to 1. */
    public double in(int year, int month) {
        return in(year, month, TurnChance.of(table, year, EVEN_BALANCE, EVEN_BALANCE));
    }

    /** All the turns of a war, in order. */
    public Stream<Situation> turns(WarYears years) {
        return years.all().boxed().flatMap(year -> Situation.TURNS.stream()
                .map(month -> new Situation(year, month, cities, realism)));
    }

    /** Its mean chance in a turn of a war. */
    public double mean(WarYears years) {
        return turns(years)
                .mapToDouble(turn -> in(turn.year(), turn.month()))
                .average()
                .orElse(0);
    }

    /** The events that the game tries before this one, which must be listed. */
    public List<Event> ahead() {
        List<Event> list =
                event.isAnnouncement() ? EventLists.announcements(table) : EventLists.ofSide(table, event.getFavors());
        return list.subList(0, list.indexOf(event));
    }

    /** How often the game gets past some events, of the times that it tries the list while this one could happen. */
    public double shareGettingPast(List<Event> others, WarYears years) {
        double tries = 0;
        double passed = 0;
        for (Situation turn : turns(years).toList()) {
            double weight = turn.odds(event.getConditions())
                    * (event.isAnnouncement() ? 1 : TurnChance.of(table, turn.year(), EVEN_BALANCE, EVEN_BALANCE));
            tries += weight;
            passed += weight * new EventListOdds(others, outlook(turn)).passing();
        }
        return tries == 0 ? 1 : passed / tries;
    }

    private EventListOdds.Outlook outlook(Situation situation) {
        return (owner, conditions) ->
                Conditions.test(conditions, Subject.ONCE) && !leadsHere(owner) ? 0 : situation.odds(conditions);
    }

    private double in(int year, int month, double chance) {
        EventListOdds.Outlook outlook = outlook(new Situation(year, month, cities, realism));
        EventListOdds announced = new EventListOdds(EventLists.announcements(table), outlook);
        double rolled = (1 - REBEL_SHARE) * new EventListOdds(EventLists.ofSide(table, 1), outlook).oddsOf(event)
                + REBEL_SHARE * new EventListOdds(EventLists.ofSide(table, 2), outlook).oddsOf(event);
        return Math.min(1, announced.oddsOf(event) + announced.passing() * chance * rolled);
    }

    private boolean leadsHere(Event start) {
        return Stream.of(start, start.getInstead())
                .anyMatch(taken -> taken != null && (taken == event || taken.getThen() == event));
    }
}

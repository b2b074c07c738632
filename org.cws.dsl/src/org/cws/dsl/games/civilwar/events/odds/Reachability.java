package org.cws.dsl.games.civilwar.events.odds;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.cws.dsl.games.civilwar.events.odds.UnreachableReason.Kind;
import org.cws.dsl.games.civilwar.events.schema.Conditions;
import org.cws.dsl.games.civilwar.events.schema.Effect;
import org.cws.dsl.games.civilwar.model.Condition;
import org.cws.dsl.games.civilwar.model.Event;
import org.cws.dsl.games.civilwar.model.EventTable;
import org.cws.dsl.games.civilwar.model.Subject;

/** Finds the events that no turn can bring. Whatever depends on the course of a game may turn out either way. */
public final class Reachability {
    private static final double MAYBE = 0.5;
    /** The later kinds are those with which an event gets furthest. */
    private static final BinaryOperator<UnreachableReason> FURTHEST =
            BinaryOperator.maxBy(Comparator.comparing(UnreachableReason::kind));

    private final EventTable table;
    private final WarYears years;
    private final List<List<Event>> lists;
    private final Set<Event> unseen;
    private final Map<Event, UnreachableReason> nearest = new HashMap<>();

    private Reachability(EventTable table) {
        this.table = table;
        this.years = WarYears.of(table);
        this.lists = List.of(EventLists.announcements(table), EventLists.ofSide(table, 1), EventLists.ofSide(table, 2));
        this.unseen = new LinkedHashSet<>(table.getEvents());
    }

    /** Nothing for a table that the game would refuse. */
    public static List<UnreachableReason> obstacles(EventTable table) {
        if (!EventLists.arePlayable(table)) {
            return List.of();
        }
        Reachability search = new Reachability(table);
        Situations.of(Conditions.allOf(table), search.years)
                .all()
                .takeWhile(situation -> !search.unseen.isEmpty())
                .forEachOrdered(search::play);
        return search.unseen.stream().map(search::obstacle).toList();
    }

    private void play(Situation situation) {
        EventListOdds.Outlook outlook = new Undecided(situation, years);
        EventListOdds announced = new EventListOdds(lists.get(0), outlook);
        note(lists.get(0), announced, situation);
        unseen.removeIf(event -> announced.oddsOf(event) > 0);
        boolean hasChance = years.stated()
                ? TurnChance.existsIn(table, situation.year())
                : years.all().anyMatch(year -> TurnChance.existsIn(table, year));
        for (List<Event> list : lists.subList(1, lists.size())) {
            EventListOdds rolled = new EventListOdds(list, outlook);
            note(list, rolled, situation);
            for (Event event :
                    unseen.stream().filter(next -> rolled.oddsOf(next) > 0).toList()) {
                if (announced.wall().isPresent()) {
                    keep(event, Kind.SHUT_OUT, announced.wall());
                } else if (!hasChance) {
                    keep(event, Kind.NO_CHANCE, Optional.empty());
                } else {
                    unseen.remove(event);
                }
            }
        }
    }

    /** Notes what keeps an event of a list from happening although its conditions hold. */
    private void note(List<Event> list, EventListOdds trial, Situation situation) {
        boolean pastWall = false;
        for (Event event : list) {
            if (trial.oddsOf(event) == 0 && situation.odds(event.getConditions()) > 0) {
                Optional<Event> culprit = pastWall ? trial.wall() : Optional.ofNullable(event.getInstead());
                keep(event, pastWall ? Kind.SHADOWED : Kind.REPLACED, culprit);
            }
            pastWall |= trial.wall().orElse(null) == event;
        }
    }

    private void keep(Event event, Kind kind, Optional<Event> culprit) {
        nearest.merge(event, new UnreachableReason(event, kind, culprit), FURTHEST);
    }

    private UnreachableReason obstacle(Event event) {
        Optional<Event> leader = Stream.concat(event.getReplaces().stream(), event.getFollows().stream())
                .findFirst();
        Kind kind = !event.isUnlisted() ? Kind.CONDITIONS : leader.isPresent() ? Kind.NO_WAY_IN : Kind.UNNAMED;
        return nearest.getOrDefault(
                event, new UnreachableReason(event, kind, leader.filter(found -> event.isUnlisted())));
    }

    /** A turn of which only the situation is known. */
    private record Undecided(Situation situation, WarYears years) implements EventListOdds.Outlook {
        @Override
        public double holds(Event event, List<Condition> conditions) {
            double fresh = Conditions.test(conditions, Subject.ONCE) ? MAYBE : 1;
            if (!event.isAnnouncement() || !Conditions.test(conditions, Subject.CITIES)) {
                return fresh * situation.odds(conditions);
            }
            // An announcement may count the cities of the other side, of which the situation says nothing.
            return MAYBE
                    * Situations.of(conditions, years).cities().stream()
                            .mapToDouble(held -> new Situation(
                                            situation.year(), situation.month(), held, situation.realism())
                                    .odds(conditions))
                            .max()
                            .orElse(0);
        }

        @Override
        public double isPossible(Event event) {
            return Effect.mayBeImpossible(event) ? MAYBE : 1;
        }
    }
}

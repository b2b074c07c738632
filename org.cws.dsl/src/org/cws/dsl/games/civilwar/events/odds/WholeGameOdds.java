package org.cws.dsl.games.civilwar.events.odds;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.cws.dsl.games.civilwar.events.schema.Conditions;
import org.cws.dsl.games.civilwar.model.Event;
import org.cws.dsl.games.civilwar.model.EventTable;
import org.cws.dsl.games.civilwar.model.Subject;

/**
 * How often each event happens at least once in a war, with the settings that {@link EventOdds} assumes. An event that
 * happens once changes the odds of all behind it, so there is no short formula: this plays many wars, always with the
 * same dice.
 */
public final class WholeGameOdds {
    private static final int TURNS_IN_ALL = 300_000;
    private static final int LEAST_WARS = 2_000;

    /** An event's place in a list. A set of events is a long, with a bit for each. */
    private record Entry(double holds, long once, double swaps, long swapsOnce, Outcome own, Outcome other) {}

    private record Outcome(long happened, boolean endsTurn) {}

    private record Turn(Entry[] announcements, double chance, Entry[] union, Entry[] rebel) {}

    private final EventTable table;
    private final WarYears years;
    private final Map<List<Integer>, double[]> bySettings = new HashMap<>();

    /** The events must be playable. */
    public WholeGameOdds(EventTable table) {
        this.table = table;
        this.years = WarYears.of(table);
    }

    /** From 0 to 1, and within about a percentage point. */
    public double of(EventOdds odds) {
        double[] shares = bySettings.computeIfAbsent(List.of(odds.cities(), odds.realism()), settings -> play(odds));
        return shares[table.getEvents().indexOf(odds.event())];
    }

    private double[] play(EventOdds assumed) {
        Turn[] turns = assumed.turns(years).map(this::turn).toArray(Turn[]::new);
        int wars = Math.max(LEAST_WARS, TURNS_IN_ALL / turns.length);
        SplittableRandom dice = new SplittableRandom(1);
        int[] counts = new int[table.getEvents().size()];
        for (int war = 0; war < wars; war++) {
            War played = new War(dice);
            for (Turn turn : turns) {
                if (played.passes(turn.announcements()) && dice.nextDouble() < turn.chance()) {
                    played.passes(dice.nextDouble() < EventOdds.REBEL_SHARE ? turn.rebel() : turn.union());
                }
            }
            for (int event = 0; event < counts.length; event++) {
                counts[event] += (int) (played.happened >>> event & 1);
            }
        }
        return Arrays.stream(counts).mapToDouble(count -> count / (double) wars).toArray();
    }

    private Turn turn(Situation situation) {
        return new Turn(
                entries(EventLists.announcements(table), situation),
                TurnChance.of(table, situation.year(), EventOdds.EVEN_BALANCE, EventOdds.EVEN_BALANCE),
                entries(EventLists.ofSide(table, 1), situation),
                entries(EventLists.ofSide(table, 2), situation));
    }

    private Entry[] entries(List<Event> list, Situation situation) {
        return list.stream()
                .map(event -> new Entry(
                        situation.odds(event.getConditions()),
                        Conditions.test(event.getConditions(), Subject.ONCE) ? bit(event) : 0,
                        event.getInstead() == null ? 0 : situation.odds(event.getInsteadIf()),
                        Conditions.test(event.getInsteadIf(), Subject.ONCE) ? bit(event) : 0,
                        outcome(event),
                        outcome(event.getInstead() == null ? event : event.getInstead())))
                .filter(entry -> entry.holds() > 0)
                .toArray(Entry[]::new);
    }

    private Outcome outcome(Event event) {
        return new Outcome(
                bit(event) | (event.isSilent() || event.getThen() == null ? 0 : bit(event.getThen())),
                !event.isSilent());
    }

    private long bit(Event event) {
        return 1L << table.getEvents().indexOf(event);
    }

    private static final class War {
        private final SplittableRandom dice;
        private long happened;

        War(SplittableRandom dice) {
            this.dice = dice;
        }

        /** Goes down a list, and says whether that ended without a message. */
        boolean passes(Entry[] list) {
            for (Entry entry : list) {
                if (holds(entry.holds(), entry.once())) {
                    Outcome outcome = holds(entry.swaps(), entry.swapsOnce()) ? entry.other() : entry.own();
                    happened |= outcome.happened();
                    if (outcome.endsTurn()) {
                        return false;
                    }
                }
            }
            return true;
        }

        private boolean holds(double chance, long unless) {
            return (happened & unless) == 0 && dice.nextDouble() < chance;
        }
    }
}

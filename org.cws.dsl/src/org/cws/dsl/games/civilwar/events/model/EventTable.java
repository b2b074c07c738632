package org.cws.dsl.games.civilwar.events.model;

import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cws.dsl.games.civilwar.events.schema.EventSchema;
import org.cws.dsl.games.civilwar.events.values.Condition;
import org.cws.dsl.games.civilwar.events.values.Factor;
import org.cws.dsl.schema.Values;
import org.cws.dsl.text.Sourced;

/**
 * All the special events of a game, in the order in which it tries them.
 *
 * @param whole whether none was lost to a mistake
 */
public record EventTable(Values values, List<Sourced<String>> notes, List<Event> events, boolean whole) {
    public static final String FILE_NAME = "EVENTS.DAT";
    public static final Charset CODE_PAGE = Charset.forName("IBM437");
    public static final int MOST_EVENTS = 40;
    public static final int MOST_CONDITIONS = 120;
    public static final int MOST_FACTORS = 6;
    /** Of the balance setting, and so of the weight. */
    public static final int HIGHEST_WEIGHT = 5;

    public Optional<Event> named(String name) {
        return events.stream()
                .filter(event -> event.name().value().equals(name))
                .findFirst();
    }

    public Optional<Event> replacementOf(Event event) {
        return event.replacement()
                .flatMap(replacement -> named(replacement.event().value()));
    }

    public Optional<Event> followUpOf(Event event) {
        return event.followUp().flatMap(name -> named(name.value()));
    }

    /** The events whose 'instead' names one. */
    public List<Event> replacedBy(Event event) {
        return events.stream()
                .filter(other -> replacementOf(other).orElse(null) == event)
                .toList();
    }

    /** The events whose 'then' names one. */
    public List<Event> followedBy(Event event) {
        return events.stream()
                .filter(other -> followUpOf(other).orElse(null) == event)
                .toList();
    }

    /** The announcements that each turn tries. */
    public List<Event> announcements() {
        return events.stream()
                .filter(event -> event.isListed() && event.isAnnouncement())
                .toList();
    }

    /** The events that a turn tries when the dice choose a side. */
    public List<Event> listOf(int side) {
        return events.stream()
                .filter(event -> event.isListed()
                        && !event.isAnnouncement()
                        && event.favors().equals(Optional.of(side)))
                .toList();
    }

    public List<Sourced<Condition>> conditions() {
        return events.stream().flatMap(Event::allConditions).toList();
    }

    public String banner() {
        return values.value(EventSchema.BANNER);
    }

    public List<Factor> factors() {
        return values.value(EventSchema.TURN_CHANCE);
    }

    public BigDecimal extraChance() {
        return values.value(EventSchema.EXTRA_CHANCE);
    }

    public Optional<BigDecimal> highestChance() {
        return values.find(EventSchema.HIGHEST_CHANCE).map(Sourced::value);
    }

    /** How often a turn without an announcement tries a side's list, from 0 to 1. */
    public double chance(int year, int balance, int weight) {
        double product = factors().stream()
                .mapToDouble(factor -> factor.in(year, balance, weight))
                .reduce(1, (one, other) -> one * other);
        double capped = Math.min(
                product + extraChance().doubleValue(),
                highestChance().map(BigDecimal::doubleValue).orElse(1.0));
        return Math.max(0, Math.min(1, capped));
    }

    /** The weight at a balance, unless the player is the Rebels. For them it is the balance itself. */
    public static int unionWeight(int balance) {
        return HIGHEST_WEIGHT + 1 - balance;
    }

    /** Whether any setting gives a year random events. */
    public boolean hasChanceIn(int year) {
        return IntStream.rangeClosed(1, HIGHEST_WEIGHT)
                .anyMatch(balance ->
                        chance(year, balance, balance) > 0 || chance(year, balance, unionWeight(balance)) > 0);
    }

    public boolean hasRandomEvents() {
        return !listOf(1).isEmpty() || !listOf(2).isEmpty();
    }

    /** Whether it is complete and small enough for the game, so that its odds can be worked out. */
    public boolean isPlayable() {
        return whole
                && events.size() <= MOST_EVENTS
                && conditions().size() <= MOST_CONDITIONS
                && factors().size() <= MOST_FACTORS
                && values.isSound(EventSchema.TURN_CHANCE)
                && events.stream().allMatch(this::isPlayable);
    }

    private boolean isPlayable(Event event) {
        return event.whole()
                && (event.isAnnouncement() || event.values().isSound(EventSchema.FAVORS))
                && event.replacement().isPresent() == replacementOf(event).isPresent()
                && event.followUp().isPresent() == followUpOf(event).isPresent();
    }
}

package org.cws.dsl.games.civilwar.events.schema;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.schema.FlagType;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Values;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;

/** What an event can do. Each has the properties that say it, in the order of its numbers in the file. */
public enum Effect {
    POINTS(
            "points",
            amount("points", Measure.PLAIN, "50", "Victory points for the side."),
            amount(
                    "enemy_points",
                    Measure.PLAIN,
                    "-50",
                    "Victory points for the side's enemy. It may go with points.")),
    ENEMY_POINTS_SHRINK(
            "enemy points times",
            amount("enemy_points_shrink", Measure.LOSS, "0.75", "The enemy loses this share of its victory points.")),
    CASH("cash", amount("cash", Measure.PLAIN, "100", "Cash for the side, times the weight.")),
    SHIPS(
            "ships",
            amount(
                    "ships",
                    Measure.PLAIN,
                    "1",
                    "Wooden ships for the side's fleet, times the weight, up to a fleet of 10. The event is passed over if the side has no fleet, or a full one.")),
    SHIPS_TO_PORT(
            "ships to port",
            amount(
                    "ships_to_port",
                    Measure.PLAIN,
                    "1",
                    "Like ships, but a fleet that is at sea or sunk is put in one of the side's sea ports. The event is passed over if there is none.")),
    REINFORCE(
            "reinforce",
            amount(
                    "reinforce",
                    Measure.MEN,
                    "50",
                    "Men, times the weight, for the army in the side's capital or a new one there. Its experience and supply become 10. The event is passed over if the side has no capital, or no room for an army.")),
    ARMIES_GROW(
            "armies grow",
            amount(
                    "armies_grow",
                    Measure.GROWTH,
                    "1.1",
                    "Each of the side's first five armies grows by this share, at even odds."),
            amount(
                    "armies_gain",
                    Measure.MEN,
                    "5",
                    "Men, times the weight, for each of the side's first five armies, at even odds. It may go with armies_grow, and then shares its luck.")),
    ENEMY_ARMIES_SHRINK(
            "enemy armies times",
            amount("enemy_armies_shrink", Measure.LOSS, "0.9", "Every army of the enemy loses this share of its men.")),
    EXPERIENCE(
            "experience",
            amount(
                    "experience",
                    Measure.PLAIN,
                    "1",
                    "Experience for each of the side's armies. One that would pass 10 gains nothing.")),
    RIOT("city neutral");

    private static final Property<Boolean> RIOT_FLAG = new Property<>(
            "riot",
            FlagType.TYPE,
            "A city that the enemy has taken and left without an army turns neutral. With realism off, or without such a city, nothing happens.");

    private final String stored;
    private final List<Property<BigDecimal>> amounts;

    Effect(String stored) {
        this(stored, List.of());
    }

    Effect(String stored, Property<BigDecimal> only) {
        this(stored, List.of(only));
    }

    Effect(String stored, Property<BigDecimal> first, Property<BigDecimal> second) {
        this(stored, List.of(first, second));
    }

    Effect(String stored, List<Property<BigDecimal>> amounts) {
        this.stored = stored;
        this.amounts = amounts;
    }

    private static Property<BigDecimal> amount(String keyword, Measure measure, String typical, String help) {
        return new Property<>(keyword, measure, help).typically(new BigDecimal(typical));
    }

    /** Its name in the file. */
    public String stored() {
        return stored;
    }

    public List<Property<BigDecimal>> amounts() {
        return amounts;
    }

    public List<Property<?>> properties() {
        return this == RIOT ? List.of(RIOT_FLAG) : List.copyOf(amounts);
    }

    /** Whether the game may find that it cannot be carried out. */
    public boolean mayBeImpossible() {
        return this == SHIPS || this == SHIPS_TO_PORT || this == REINFORCE;
    }

    /** Where an event's values give it. */
    public Optional<Span> placeIn(Values values) {
        return properties().stream().filter(values::isGiven).findFirst().map(property -> values.get(property)
                .origin());
    }

    /** Its numbers in an event's values. One that is left out changes nothing. */
    public List<BigDecimal> numbersIn(Values values) {
        return amounts.stream()
                .map(amount -> values.find(amount).map(Sourced::value).orElse(idle(amount)))
                .toList();
    }

    /** The values with this effect. Of two numbers, one that changes nothing is left out. */
    public Values addedTo(Values values, List<BigDecimal> numbers, Span origin) {
        Values more = this == RIOT ? values.with(RIOT_FLAG, Sourced.of(true, origin)) : values;
        for (int index = numbers.size() - 1; index >= 0; index--) {
            Property<BigDecimal> amount = amounts.get(index);
            if (numbers.get(index).compareTo(idle(amount)) != 0
                    || index == 0 && placeIn(more).isEmpty()) {
                more = more.with(amount, Sourced.of(numbers.get(index).stripTrailingZeros(), origin));
            }
        }
        return more;
    }

    private static BigDecimal idle(Property<BigDecimal> amount) {
        return amount.type() == Measure.GROWTH ? BigDecimal.ONE : BigDecimal.ZERO;
    }
}

package org.cws.dsl.games.civilwar.events.schema;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals;
import org.cws.dsl.games.civilwar.model.Event;
import org.cws.dsl.schema.FlagType;
import org.cws.dsl.schema.Property;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EStructuralFeature;

/** What an event can do. Each has its properties, in the order of its numbers in the file. */
public enum Effect {
    POINTS(
            "points",
            amount(Literals.EVENT__POINTS, Measure.PLAIN, "50", "Victory points for the side."),
            amount(
                    Literals.EVENT__ENEMY_POINTS,
                    Measure.PLAIN,
                    "-50",
                    "Victory points for the side's enemy. It may go with points.")),
    ENEMY_POINTS_SHRINK(
            "enemy points times",
            amount(
                    Literals.EVENT__ENEMY_POINTS_SHRINK,
                    Measure.LOSS,
                    "0.75",
                    "The enemy loses this share of its victory points.")),
    CASH(
            "cash",
            amount(
                    Literals.EVENT__CASH,
                    Measure.PLAIN,
                    "100",
                    "Cash for the side, times the weight, which is 1 to 5 by the game's Balance setting.")),
    SHIPS(
            "ships",
            amount(
                    Literals.EVENT__SHIPS,
                    Measure.PLAIN,
                    "1",
                    "Wooden ships for the side's fleet, times the weight, up to a fleet of 10. The event is passed"
                            + " over if the side has no fleet, or a full one.")),
    SHIPS_TO_PORT(
            "ships to port",
            amount(
                    Literals.EVENT__SHIPS_TO_PORT,
                    Measure.PLAIN,
                    "1",
                    "Like ships, but a fleet that is at sea or sunk is put in one of the side's sea ports. The event"
                            + " is passed over if there is none.")),
    REINFORCE(
            "reinforce",
            amount(
                    Literals.EVENT__REINFORCE,
                    Measure.MEN,
                    "50",
                    "Men, times the weight, for the army in the side's capital or a new one there. Its experience and"
                            + " supply become 10. The event is passed over if the side has no capital, or no room for an"
                            + " army.")),
    ARMIES_GROW(
            "armies grow",
            amount(
                    Literals.EVENT__ARMIES_GROW,
                    Measure.GROWTH,
                    "1.1",
                    "Each of the side's first five armies grows by this share, with a chance of one in two."),
            amount(
                    Literals.EVENT__ARMIES_GAIN,
                    Measure.MEN,
                    "5",
                    "Men, times the weight, for each of the side's first five armies, with a chance of one in two."
                            + " With armies_grow, an army gets both or neither.")),
    ENEMY_ARMIES_SHRINK(
            "enemy armies times",
            amount(
                    Literals.EVENT__ENEMY_ARMIES_SHRINK,
                    Measure.LOSS,
                    "0.9",
                    "Every army of the enemy loses this share of its men.")),
    EXPERIENCE(
            "experience",
            amount(
                    Literals.EVENT__EXPERIENCE,
                    Measure.PLAIN,
                    "1",
                    "Experience for each of the side's armies. One that would pass 10 gains nothing.")),
    RIOT("city neutral");

    private static final Property<Boolean> RIOT_FLAG = new Property<>(
            Literals.EVENT__RIOT,
            FlagType.TYPE,
            "A city that the enemy has taken and left without an army turns neutral. With realism off, or without such"
                    + " a city, nothing happens.");

    private final String stored;
    private final List<Property<BigDecimal>> amounts;

    @SafeVarargs
    Effect(String stored, Property<BigDecimal>... amounts) {
        this.stored = stored;
        this.amounts = List.of(amounts);
    }

    private static Property<BigDecimal> amount(EAttribute feature, Measure measure, String typical, String help) {
        return new Property<>(feature, measure, help).typically(new BigDecimal(typical));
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

    public static Optional<Effect> of(Event event) {
        return Stream.of(values()).filter(effect -> effect.isIn(event)).findFirst();
    }

    /** Whether the game may find that an event's effect cannot be carried out. */
    public static boolean mayBeImpossible(Event event) {
        return SHIPS.isIn(event) || SHIPS_TO_PORT.isIn(event) || REINFORCE.isIn(event);
    }

    public boolean isIn(Event event) {
        return featureIn(event).isPresent();
    }

    /** The first of its features that an event has set. */
    public Optional<EStructuralFeature> featureIn(Event event) {
        return properties().stream()
                .map(Property::feature)
                .filter(event::eIsSet)
                .findFirst();
    }

    /** Its numbers in an event. One that is left out changes nothing. */
    public List<BigDecimal> numbersIn(Event event) {
        return amounts.stream()
                .map(amount -> amount.find(event).map(Sourced::value).orElse(idle(amount)))
                .toList();
    }

    /** Gives an event this effect. Of two numbers, one that changes nothing is left out. */
    public void setIn(Event event, List<BigDecimal> numbers, Span origin) {
        if (this == RIOT) {
            RIOT_FLAG.set(event, Sourced.of(true, origin));
        }
        for (int index = numbers.size() - 1; index >= 0; index--) {
            Property<BigDecimal> amount = amounts.get(index);
            if (numbers.get(index).compareTo(idle(amount)) != 0 || index == 0 && !isIn(event)) {
                amount.set(event, Sourced.of(numbers.get(index), origin));
            }
        }
    }

    private static BigDecimal idle(Property<BigDecimal> amount) {
        return amount.type() == Measure.GROWTH ? BigDecimal.ONE : BigDecimal.ZERO;
    }
}

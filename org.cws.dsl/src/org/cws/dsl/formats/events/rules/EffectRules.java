package org.cws.dsl.formats.events.rules;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.formats.events.model.Event;
import org.cws.dsl.formats.events.model.EventTable;
import org.cws.dsl.formats.events.schema.Effect;
import org.cws.dsl.formats.events.schema.EventCodes;
import org.cws.dsl.formats.events.schema.Measure;
import org.cws.dsl.text.Span;

/** Warns of the amounts that the game takes unchecked, and cannot cope with. */
final class EffectRules {
    // The game's built-in bounds, in its own units.
    private static final int LARGEST_ARMY = 1250;
    private static final int MOST_CASH = 19_999;
    private static final int MOST_POINTS = 15_000;
    private static final int MOST_SHIPS = 10;
    /** The game rounds a half down to 0. */
    private static final double NO_MEN = 0.5;

    private static final int WEIGHT = EventTable.HIGHEST_WEIGHT;

    private EffectRules() {}

    static void check(Event event, Diagnostics diagnostics) {
        event.effect().filter(effect -> event.whole() && effect != Effect.RIOT).ifPresent(effect -> {
            List<BigDecimal> numbers = effect.numbersIn(event.values());
            double first = numbers.get(0).doubleValue();
            double second = numbers.get(numbers.size() - 1).doubleValue();
            Span place = effect.placeIn(event.values()).orElseThrow();
            ruin(effect, first, second)
                    .map(harm -> EventCodes.RUINOUS_EFFECT.at(place, event.title() + " " + harm))
                    .or(() -> excess(effect, first, second)
                            .map(harm -> EventCodes.EVENT_OVERFLOW.at(place, event.title() + " " + harm)))
                    .ifPresent(diagnostics::add);
        });
    }

    private static Optional<String> ruin(Effect effect, double first, double second) {
        String emptied = "can leave an army without men";
        return switch (effect) {
            case SHIPS, SHIPS_TO_PORT -> when(first * WEIGHT < -NO_MEN, "takes ships away, which stops the game");
            case REINFORCE -> when(first <= NO_MEN, emptied);
            case ARMIES_GROW -> when(first < 0 || first + Math.min(second, second * WEIGHT) <= NO_MEN, emptied);
            case ENEMY_ARMIES_SHRINK ->
                when(first <= NO_MEN, first > 0 ? "leaves an army of 100 men with none" : emptied);
            default -> Optional.empty();
        };
    }

    private static Optional<String> excess(Effect effect, double first, double second) {
        return switch (effect) {
            case POINTS -> wraps(MOST_POINTS + Math.max(Math.abs(first), Math.abs(second)), "victory points");
            case ENEMY_POINTS_SHRINK -> wraps(MOST_POINTS * Math.abs(first), "victory points");
            case CASH -> wraps(first > 0 ? MOST_CASH + first * WEIGHT : -first * WEIGHT, "cash");
            case SHIPS, SHIPS_TO_PORT -> wraps(MOST_SHIPS + first * WEIGHT, "the number of ships");
            case REINFORCE -> oversized(first * WEIGHT);
            case ARMIES_GROW ->
                oversized(second * WEIGHT).or(() -> wraps(LARGEST_ARMY * first + second * WEIGHT, "an army's size"));
            case ENEMY_ARMIES_SHRINK -> wraps(LARGEST_ARMY * first, "an army's size");
            case EXPERIENCE -> wraps(-first, "experience");
            default -> Optional.empty();
        };
    }

    private static Optional<String> wraps(double reach, String what) {
        return when(reach > Short.MAX_VALUE, "can take " + what + " past what the game's 16 bits hold");
    }

    private static Optional<String> oversized(double men) {
        return when(
                men > LARGEST_ARMY,
                "brings more men at a weight of " + WEIGHT + " than the "
                        + Measure.MEN.show(BigDecimal.valueOf(LARGEST_ARMY)) + " that an army usually may have");
    }

    private static Optional<String> when(boolean condition, String harm) {
        return Optional.of(harm).filter(words -> condition);
    }
}

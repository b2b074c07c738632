package org.cws.dsl.games.civilwar.events.rules;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Code;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.events.odds.TurnChance;
import org.cws.dsl.games.civilwar.events.schema.Effect;
import org.cws.dsl.games.civilwar.events.schema.EventCodes;
import org.cws.dsl.games.civilwar.events.schema.Measure;
import org.cws.dsl.games.civilwar.model.Event;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.text.Origins;

/** Reports the amounts that the game takes unchecked, and cannot cope with. */
final class EffectRules {
    // The game's built-in bounds, in its own units.
    private static final int LARGEST_ARMY = 1250;

    private static final int MOST_POINTS = 15_000;

    private static final int MOST_EXPERIENCE = 10;
    /** The game rounds a half down to 0. */
    private static final double NO_MEN = 0.5;

    private static final int WEIGHT = TurnChance.HIGHEST_WEIGHT;

    private record Flaw(Code code, boolean grave, String harm, String remedy) {}

    private EffectRules() {}

    static void check(Event event, Diagnostics diagnostics) {
        Effect.of(event)
                .filter(effect -> Origins.isComplete(event) && effect != Effect.RIOT)
                .ifPresent(effect -> {
                    List<BigDecimal> numbers = effect.numbersIn(event);
                    double first = numbers.get(0).doubleValue();
                    double second = numbers.get(numbers.size() - 1).doubleValue();

                    ruin(effect, first, second)
                            .or(() -> excess(effect, first, second))
                            .ifPresent(flaw -> diagnostics.add(flaw.code
                                    .at(
                                            event,
                                            effect.featureIn(event).orElseThrow(),
                                            EventRules.title(event) + " " + flaw.harm)
                                    .errorIf(flaw.grave)
                                    .help(flaw.remedy)));
                });
    }

    private static Optional<Flaw> ruin(Effect effect, double first, double second) {
        String emptied = "can leave an army without men";
        return switch (effect) {
            case SHIPS, SHIPS_TO_PORT ->
                ruins(first * WEIGHT < -NO_MEN, "takes ships away, which stops the game", "take a number above 0");
            case REINFORCE -> ruins(first <= NO_MEN, emptied, "take 100 men or more");
            case ARMIES_GROW ->
                ruins(
                        first < 0 || first + Math.min(second, second * WEIGHT) <= NO_MEN,
                        emptied,
                        "choose numbers that leave an army of 100 men with more than 50");
            case ENEMY_ARMIES_SHRINK ->
                ruins(
                        first <= NO_MEN,
                        first > 0 ? "leaves an army of 100 men with none" : emptied,
                        "let the armies lose less than 50%");
            default -> Optional.empty();
        };
    }

    private static Optional<Flaw> excess(Effect effect, double first, double second) {
        int room = Short.MAX_VALUE;
        return switch (effect) {
            case POINTS -> past(Math.max(Math.abs(first), Math.abs(second)), room - MOST_POINTS, "victory points");
            case ENEMY_POINTS_SHRINK -> multiplied(MOST_POINTS * Math.abs(first), "victory points");
            case CASH -> past(Math.abs(first), (first > 0 ? room - SideSchema.MOST_CASH : room) / WEIGHT, "cash");
            case SHIPS, SHIPS_TO_PORT ->
                past(first, (room - SideSchema.MOST_SHIPS_BUILT) / WEIGHT, "the number of ships");
            case REINFORCE -> oversized(first);
            case ARMIES_GROW ->
                multiplied(LARGEST_ARMY * first + second * WEIGHT, "an army's size")
                        .or(() -> oversized(second));
            case ENEMY_ARMIES_SHRINK -> multiplied(LARGEST_ARMY * first, "an army's size");
            case EXPERIENCE ->
                past(-first, room, "experience")
                        .or(() -> when(
                                first > MOST_EXPERIENCE,
                                new Flaw(
                                        EventCodes.IDLE_LINE,
                                        false,
                                        "gives no army any experience, since one that would pass " + MOST_EXPERIENCE
                                                + " gains nothing",
                                        "take 1 or 2, which most armies have room for")));
            default -> Optional.empty();
        };
    }

    private static Optional<Flaw> ruins(boolean condition, String harm, String remedy) {
        return when(condition, new Flaw(EventCodes.RUINOUS_EFFECT, true, harm, remedy));
    }

    private static Optional<Flaw> past(double amount, int most, String what) {
        return when(amount > most, overflow(what, "keep the amount within " + most));
    }

    private static Optional<Flaw> multiplied(double reach, String what) {
        return when(reach > Short.MAX_VALUE, overflow(what, "take a milder share"));
    }

    private static Flaw overflow(String what, String remedy) {
        return new Flaw(
                EventCodes.EVENT_OVERFLOW, true, "can take " + what + " higher than the game can count", remedy);
    }

    private static Optional<Flaw> oversized(double men) {
        return when(
                men * WEIGHT > LARGEST_ARMY,
                new Flaw(
                        EventCodes.EVENT_OVERFLOW,
                        LARGEST_ARMY + men * WEIGHT > Short.MAX_VALUE,
                        "can bring, times a weight of " + WEIGHT + ", more than the "
                                + Measure.MEN.show(BigDecimal.valueOf(LARGEST_ARMY)) + " that an army usually may have",
                        "take at most " + Measure.MEN.show(BigDecimal.valueOf(LARGEST_ARMY / WEIGHT))));
    }

    private static Optional<Flaw> when(boolean condition, Flaw flaw) {
        return Optional.of(flaw).filter(found -> condition);
    }
}

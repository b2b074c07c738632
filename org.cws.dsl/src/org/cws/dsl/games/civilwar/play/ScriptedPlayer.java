package org.cws.dsl.games.civilwar.play;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import org.cws.dsl.games.civilwar.model.Scenario;

/**
 * Writes all the keys of a game in advance. A menu picks the first line with a key's initial and ignores other keys,
 * and each pause eats one key. The script cannot see the screen, so its keys may land in another menu than was meant.
 * It therefore never spells a way to quit, to change a setting or to open Cancel while an army has orders.
 */
final class ScriptedPlayer {
    private static final String ENTER = "\r";
    private static final String ESCAPE = "\u001b";
    /** Starts no line of any menu. */
    private static final String IDLE = "~";
    /** Sits out a message, and leaves a menu. */
    private static final String BACK = IDLE.repeat(4) + ESCAPE;

    /** Initials that the main menu ignores. */
    private static final String HARMLESS = "ABDGHJKLNOPVW";
    /** With those that open Moves, Railroad, Ships and Troops if they land in the main menu. */
    private static final String INITIALS = HARMLESS + "MRST";

    /** The own armies, cities, forces, intelligence and battles. */
    private static final List<String> REPORTS = List.of(ENTER, "C", "F", "I", "B");
    /** Without the intelligence report, which crashes every scenario while an army is on a train. */
    private static final List<String> LATER_REPORTS = List.of(ENTER, "C", "F", "B", "B");
    /** Supply, fortify, join, drill, detach and relieve. */
    private static final List<String> COMMANDS =
            List.of("S" + ENTER, "F" + ENTER, "J" + ENTER, "A" + ENTER + "A", "D" + ENTER + "A", "R" + ENTER + ENTER);

    /** A busy turn's pauses eat the orders of the next ones, so there are many to spare. */
    private static final int ROUNDS_PER_TURN = 8;

    private static final int SPARE_ROUNDS = 40;
    private static final int TRIES = 10;

    private final Random random;
    private final StringBuilder keys = new StringBuilder();

    private ScriptedPlayer(int seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
    }

    static byte[] keys(Scenario scenario, PlayerRole seat, int seed, int turns) {
        ScriptedPlayer player = new ScriptedPlayer(seed);
        player.startGame();
        for (int round = 0; round < seat.players() * turns * ROUNDS_PER_TURN + SPARE_ROUNDS; round++) {
            String capital = Optional.ofNullable(seat.sideIn(round).in(scenario).getCapital())
                    .map(city -> city.getLabel().strip().toUpperCase(Locale.ROOT))
                    .orElse("");
            player.giveOrders(round < seat.players(), capital.isEmpty() ? IDLE : capital.substring(0, 1));
            player.endTurn();
        }
        return player.keys.toString().getBytes(StandardCharsets.US_ASCII);
    }

    /** The sound is turned off through the Utility menu, which thus opens once with the scenario's own settings. */
    private void startGame() {
        keys.append(IDLE.repeat(12)).append('S').append(IDLE.repeat(12));
        order("UNQ");
        order("UE" + BACK);
        order("UB" + BACK);
        REPORTS.forEach(this::report);
    }

    /**
     * The capital is reinforced and its army never moves, or most wars would be lost at once. The first turn always has
     * a raid, which is a case of its own: the game then takes the enemy's cash for its income.
     */
    private void giveOrders(boolean first, String capital) {
        String elsewhere = INITIALS.replace(capital, "");
        if (random.nextInt(4) == 0) {
            report(oneOf(LATER_REPORTS));
        }
        for (int left = random.nextInt(2); left > 0; left--) {
            order("C" + oneOf(COMMANDS) + BACK);
        }
        order("T" + (INITIALS.contains(capital) ? capital : "") + some(elsewhere));
        if (random.nextInt(4) == 0) {
            order("R" + some(HARMLESS.replace(capital, "")) + ENTER);
        }
        for (int left = 1 + random.nextInt(2); left > 0; left--) {
            order("M" + some(elsewhere) + some(HARMLESS.replace(capital, "")));
        }
        switch (first ? 0 : random.nextInt(8)) {
            case 0 -> naval("R");
            case 1, 2 -> naval("S" + some(HARMLESS) + ENTER);
            case 3 -> naval("B" + ENTER + ENTER);
            case 4, 5 -> naval("A");
            case 6 -> naval("I");
            default -> keys.append(IDLE);
        }
    }

    /** Y and Q accept an ending, and Esc leaves a retreat to the game. The main menu ignores all three. */
    private void endTurn() {
        keys.append("EY").append(("YQ".repeat(80) + ESCAPE).repeat(2));
    }

    /** A fleet that meets the enemy's attacks until one is sunk; each hit is a pause. */
    private void naval(String choice) {
        order("S" + choice + "A".repeat(60));
    }

    /** The intelligence report pauses at each army. */
    private void report(String choice) {
        order("I" + choice + IDLE.repeat(20));
    }

    private void order(String choices) {
        keys.append(choices).append(BACK);
    }

    /** Enough initials that some are likely to be on a menu of cities. */
    private String some(String initials) {
        return random.ints(TRIES, 0, initials.length())
                .mapToObj(index -> initials.substring(index, index + 1))
                .collect(Collectors.joining());
    }

    private String oneOf(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}

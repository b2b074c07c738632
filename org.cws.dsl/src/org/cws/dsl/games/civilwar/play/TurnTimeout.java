package org.cws.dsl.games.civilwar.play;

import java.time.Duration;

/**
 * How long a tested game may go without finishing a turn.
 *
 * @param processorTime after this much it has hung, however busy the machine is
 * @param clockTime after this much it is given up, even if it was idle
 */
public record TurnTimeout(Duration processorTime, Duration clockTime) {
    public static final TurnTimeout USUAL = new TurnTimeout(Duration.ofSeconds(10), Duration.ofMinutes(5));
}

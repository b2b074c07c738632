package org.cws.dsl.games.civilwar.play;

import java.util.Optional;

/**
 * What became of one game.
 *
 * @param turns how many were played to their end
 * @param lastTurn the turn in which it stopped
 * @param message the ending or the failure, in the game's own words if it had any
 * @param site where the game failed, if that place is known
 */
public record Verdict(GameEnding outcome, int turns, int lastTurn, String message, Optional<FailureSite> site) {}

package org.cws.dsl.games.civilwar.play;

import org.cws.dsl.text.LowerCaseName;

/** How a tested game came to stop. */
public enum GameEnding implements LowerCaseName {
    /** It lasted for all the turns that were asked for. */
    UNDECIDED,
    /** One of the scenario's endings was reached. */
    ENDED,
    CRASHED,
    HUNG,
    /** It ran into the time limit without using the processor time that shows a hang. */
    TIMEOUT;

    public boolean isFailure() {
        return this != UNDECIDED && this != ENDED;
    }
}

package org.cws.dsl.games.civilwar.play;

/** Hears how a playtest gets on, and may stop it. Games run side by side, so calls come from several threads. */
public interface PlaytestMonitor {
    /** Each game accounts for as many turns as were asked for, even if it stops early. */
    default void advanced(int turns) {}

    /** Called in the order of the seeds, on the thread that runs the playtest. */
    default void finished(TestedGame game) {}

    default boolean isCancelled() {
        return false;
    }
}

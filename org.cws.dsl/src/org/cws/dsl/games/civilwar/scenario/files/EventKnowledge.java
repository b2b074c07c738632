package org.cws.dsl.games.civilwar.scenario.files;

/** What a scenario needs of the events' format, which it may not use itself. */
public interface EventKnowledge {
    /** An EVENTS.DAT with 1 and 2 wherever it names these two sides, and every other byte as it was. */
    byte[] withNumerals(byte[] events, String first, String second);

    /** Whether an EVENTS.DAT has random events, but no chance of any in a year. Not if it cannot be read. */
    boolean hasNoChanceIn(byte[] events, int year);
}

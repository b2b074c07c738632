package org.cws.dsl.formats.scenario.files;

/** What a scenario needs of the events' format, which it may not use itself. */
@FunctionalInterface
public interface EventNumerals {
    /** An EVENTS.DAT with 1 and 2 wherever it names these two sides, and every other byte as it was. */
    byte[] in(byte[] events, String first, String second);
}

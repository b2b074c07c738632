package org.cws.dsl.diagnostic;

/** What an author accepts by allowing an error. */
public enum Risk {
    /** The code is always a warning, or an error that cannot be allowed. */
    NONE,
    /** The game would crash, hang or corrupt something. */
    CRASH,
    /** The output rests on a guess, or drops what the author wrote. */
    DOUBT
}

package org.cws.dsl.cli;

/** The exit statuses. */
final class Status {
    static final int DONE = 0;
    /** Errors in the input, or differences found. */
    static final int FLAWED = 1;
    /** A wrong call, or a file that cannot be read or written. */
    static final int FAILED = 2;

    private Status() {}
}

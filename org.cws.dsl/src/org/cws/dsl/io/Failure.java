package org.cws.dsl.io;

/** What was asked cannot be done, for a reason other than a mistake in a source. The message is for the user. */
public abstract class Failure extends Exception {
    private static final long serialVersionUID = 1L;

    Failure(String message) {
        super(message);
    }

    Failure(String message, Throwable cause) {
        super(message, cause);
    }
}

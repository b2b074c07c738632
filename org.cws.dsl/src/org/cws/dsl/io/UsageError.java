package org.cws.dsl.io;

/** The request does not fit what it names, though every file could be read. The message says what to ask instead. */
public final class UsageError extends Failure {
    private static final long serialVersionUID = 1L;

    public UsageError(String message) {
        super(message);
    }
}

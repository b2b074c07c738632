package org.cws.dsl.ide.names;

/** Tells the author why a name cannot be changed. */
public final class RenameRefused extends Exception {
    private static final long serialVersionUID = 1L;

    RenameRefused(String message) {
        super(message, null, false, false);
    }
}

package org.cws.dsl.formats.scenario.files;

import org.cws.dsl.diagnostic.Diagnostic;

/** Ends the reading of a file whose remaining values cannot be told. */
final class UnreadableValues extends Exception {
    private static final long serialVersionUID = 1L;

    private final transient Diagnostic reason;

    UnreadableValues(Diagnostic reason) {
        super(reason.message(), null, false, false);
        this.reason = reason;
    }

    Diagnostic reason() {
        return reason;
    }
}

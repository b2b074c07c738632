package org.cws.dsl.syntax;

import org.cws.dsl.diagnostic.Diagnostic;

/** Ends the reading of a source that nothing could hold, before its values fill the memory. */
final class TooManyValues extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private final transient Diagnostic diagnostic;

    TooManyValues(Diagnostic diagnostic) {
        super(null, null, false, false);
        this.diagnostic = diagnostic;
    }

    Diagnostic diagnostic() {
        return diagnostic;
    }
}

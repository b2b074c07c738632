package org.cws.dsl.diagnostic;

import java.util.Locale;

/** How much a diagnostic matters: only an error stops a build. */
public enum Severity {
    ERROR,
    WARNING,
    INFO;

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}

package org.cws.dsl.diagnostic;

import org.cws.dsl.text.LowerCaseName;

/** How much a diagnostic matters: only an error stops a build. */
public enum Severity implements LowerCaseName {
    ERROR,
    WARNING,
    INFO
}

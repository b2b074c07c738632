package org.cws.dsl.tree;

import java.util.Locale;

/** The word before a statement that changes how it is inherited. */
public enum Modifier {
    NONE,
    ABSTRACT,
    REPLACE,
    CHANGE,
    REMOVE,
    ADD;

    public String word() {
        return this == NONE ? "" : name().toLowerCase(Locale.ROOT);
    }
}

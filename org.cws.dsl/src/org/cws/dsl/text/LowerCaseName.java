package org.cws.dsl.text;

import java.util.Locale;

/** A constant that sources and messages write as its name in lower case. */
public interface LowerCaseName {
    String name();

    default String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}

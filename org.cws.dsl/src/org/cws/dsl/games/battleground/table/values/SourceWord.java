package org.cws.dsl.games.battleground.table.values;

import java.util.Locale;

/** A constant that sources write as its name in small letters. */
public interface SourceWord {
    String name();

    default String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}

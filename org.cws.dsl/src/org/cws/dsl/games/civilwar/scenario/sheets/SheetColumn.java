package org.cws.dsl.games.civilwar.scenario.sheets;

import java.util.List;
import java.util.Locale;

/** A column of a scenario's tables. Its header is its name, or one of the words that people write for it. */
enum SheetColumn {
    NAME,
    LABEL,
    NUMBER,
    X,
    Y,
    LATITUDE("lat"),
    LONGITUDE("lon", "long", "lng"),
    OWNER("side"),
    INCOME,
    PORT,
    FORT,
    LINKS("link", "roads"),
    SIDE,
    RATING,
    AT("city"),
    MEN("strength"),
    EXPERIENCE,
    SUPPLY,
    CAPITAL,
    CASH,
    FLEET;

    private final List<String> otherWords;

    SheetColumn(String... otherWords) {
        this.otherWords = List.of(otherWords);
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    boolean isAlsoCalled(String word) {
        return otherWords.contains(word);
    }
}

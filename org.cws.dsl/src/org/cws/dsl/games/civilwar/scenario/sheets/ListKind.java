package org.cws.dsl.games.civilwar.scenario.sheets;

import static org.cws.dsl.games.civilwar.scenario.sheets.SheetColumn.AT;
import static org.cws.dsl.games.civilwar.scenario.sheets.SheetColumn.CAPITAL;
import static org.cws.dsl.games.civilwar.scenario.sheets.SheetColumn.CASH;
import static org.cws.dsl.games.civilwar.scenario.sheets.SheetColumn.EXPERIENCE;
import static org.cws.dsl.games.civilwar.scenario.sheets.SheetColumn.FLEET;
import static org.cws.dsl.games.civilwar.scenario.sheets.SheetColumn.FORT;
import static org.cws.dsl.games.civilwar.scenario.sheets.SheetColumn.INCOME;
import static org.cws.dsl.games.civilwar.scenario.sheets.SheetColumn.LABEL;
import static org.cws.dsl.games.civilwar.scenario.sheets.SheetColumn.LATITUDE;
import static org.cws.dsl.games.civilwar.scenario.sheets.SheetColumn.LINKS;
import static org.cws.dsl.games.civilwar.scenario.sheets.SheetColumn.LONGITUDE;
import static org.cws.dsl.games.civilwar.scenario.sheets.SheetColumn.MEN;
import static org.cws.dsl.games.civilwar.scenario.sheets.SheetColumn.NAME;
import static org.cws.dsl.games.civilwar.scenario.sheets.SheetColumn.NUMBER;
import static org.cws.dsl.games.civilwar.scenario.sheets.SheetColumn.OWNER;
import static org.cws.dsl.games.civilwar.scenario.sheets.SheetColumn.PORT;
import static org.cws.dsl.games.civilwar.scenario.sheets.SheetColumn.RATING;
import static org.cws.dsl.games.civilwar.scenario.sheets.SheetColumn.SIDE;
import static org.cws.dsl.games.civilwar.scenario.sheets.SheetColumn.SUPPLY;
import static org.cws.dsl.games.civilwar.scenario.sheets.SheetColumn.X;
import static org.cws.dsl.games.civilwar.scenario.sheets.SheetColumn.Y;

import java.util.List;
import java.util.Optional;

/** What a table lists, and the columns that it may have. */
enum ListKind {
    CITIES(
            "Cities",
            List.of("city", "town"),
            NAME,
            LABEL,
            NUMBER,
            X,
            Y,
            LATITUDE,
            LONGITUDE,
            OWNER,
            INCOME,
            PORT,
            FORT,
            LINKS),
    COMMANDERS("Commanders", List.of("commander", "general", "leader"), NAME, SIDE, LABEL, RATING),
    ARMIES("Armies", List.of("commander", "army", "general", "leader"), NAME, SIDE, AT, MEN, EXPERIENCE, SUPPLY),
    SIDES("Sides", List.of(), SIDE, LABEL, CAPITAL, CASH, FLEET);

    private final String title;
    private final List<String> wordsForName;
    private final List<SheetColumn> columns;

    ListKind(String title, List<String> wordsForName, SheetColumn... columns) {
        this.title = title;
        this.wordsForName = wordsForName;
        this.columns = List.of(columns);
    }

    String title() {
        return title;
    }

    List<SheetColumn> columns() {
        return columns;
    }

    /** The column that says whose row it is. */
    SheetColumn key() {
        return columns.get(0);
    }

    Optional<SheetColumn> columnCalled(String word) {
        return wordsForName.contains(word)
                ? Optional.of(NAME)
                : columns.stream()
                        .filter(column -> column.word().equals(word) || column.isAlsoCalled(word))
                        .findFirst();
    }
}

package org.cws.dsl.games.civilwar.scenario.sheets;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;

/** Knows a side in a cell: by the language's word, by its number in the files, or by its label. */
final class SideWords {
    private final Map<String, Integer> numbers = new HashMap<>(Map.of("neutral", 0, "0", 0));

    SideWords() {
        for (Faction faction : Faction.values()) {
            learn(faction.title(), faction.number());
            learn(Integer.toString(faction.number()), faction.number());
        }
    }

    /** A word that stands for an owner already keeps its meaning. */
    void learn(String label, int owner) {
        numbers.putIfAbsent(label.strip().toLowerCase(Locale.ROOT), owner);
    }

    private Optional<Integer> numberOf(String word) {
        return Optional.ofNullable(numbers.get(word.toLowerCase(Locale.ROOT)));
    }

    Optional<Integer> owner(ListRow row) {
        return row.text(SheetColumn.OWNER).flatMap(word -> numberOf(word)
                .or(() -> row.refuse(SheetColumn.OWNER, MapSchema.OWNER.type().describe())));
    }

    Optional<Faction> side(ListRow row) {
        return row.text(SheetColumn.SIDE)
                .flatMap(word -> named(word).or(() -> row.refuse(SheetColumn.SIDE, "union or rebel")));
    }

    Optional<Faction> named(String word) {
        return numberOf(word).filter(number -> number > 0).map(number -> Faction.values()[number - 1]);
    }
}

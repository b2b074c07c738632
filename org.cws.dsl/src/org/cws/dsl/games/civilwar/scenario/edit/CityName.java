package org.cws.dsl.games.civilwar.scenario.edit;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.io.DosText;
import org.cws.dsl.syntax.Names;

/** What a city is called in the source, and what the game shows. */
public record CityName(String name, String label) {
    /** "St. Joseph" is the city StJoseph with that label. A text that is too long for a label loses its spaces. */
    public static CityName of(String typed) {
        String text = Names.normalized(typed.strip());
        String name = Names.tidy(text, "City");
        return new CityName(name, text.length() > MapSchema.LONGEST_LABEL ? name : text);
    }

    /** Why a new city cannot be called so beside some others. */
    public Optional<String> objection(List<City> others) {
        return objectionToLabel(label, others).or(() -> others.stream()
                .filter(other -> other.getName().equals(name))
                .findFirst()
                .map(other -> "The map has a city named " + name + " already."));
    }

    public static Optional<String> objectionToLabel(String label, List<City> others) {
        if (label.isEmpty() || !Character.isUpperCase(label.charAt(0))) {
            return Optional.of("Begin with a capital letter.");
        } else if (label.length() > MapSchema.LONGEST_LABEL) {
            return Optional.of("The game has room for " + MapSchema.LONGEST_LABEL + " characters.");
        } else if (!label.codePoints().allMatch(DosText::isQuotable)) {
            return Optional.of("The game's files cannot hold one of these characters.");
        }
        return others.stream()
                .filter(other -> other.getLabel().equals(label))
                .findFirst()
                .map(other -> "Another city has this label.");
    }
}

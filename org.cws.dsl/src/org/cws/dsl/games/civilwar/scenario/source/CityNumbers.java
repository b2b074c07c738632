package org.cws.dsl.games.civilwar.scenario.source;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.NumberReader;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** Binds the names of cities to their numbers on the final map. */
final class CityNumbers {
    private final Map<String, Integer> numbers = new LinkedHashMap<>();
    private final Map<String, String> namesByLabel = new HashMap<>();
    private final boolean damaged;
    private final Diagnostics diagnostics;

    CityNumbers(List<Node> cities, boolean damaged, Diagnostics diagnostics) {
        this.damaged = damaged;
        this.diagnostics = diagnostics;
        for (Node city : cities) {
            numbers.put(city.nameText(), numbers.size() + 1);
            city.label().ifPresent(label -> namesByLabel.put(label.text(), city.nameText()));
        }
    }

    /** A city's name goes before the words of the same spelling, such as none, that stand for other numbers. */
    Sourced<Integer> of(Literal place, Map<String, Integer> otherWords) {
        if (place.is(Literal.Kind.RAW)) {
            return raw(place);
        }
        Integer number = numbers.getOrDefault(place.text(), otherWords.get(place.text()));
        if (number != null) {
            return Sourced.of(number, place.span());
        } else if (!damaged) {
            String meant = namesByLabel.get(place.text());
            Diagnostic unknown = LanguageCodes.UNKNOWN_NAME.at(
                    place.span(), "the map has no city named " + Wording.quoted(place.text()));
            diagnostics.add(
                    meant == null
                            ? unknown.suggesting(place.text(), diagnostics.suggestible(numbers::keySet))
                            : unknown.help("that is a label; write the city's name, " + meant)
                                    .fix(Fix.replacing(place.span(), meant)));
        }
        return Sourced.standIn(0, place.span());
    }

    private Sourced<Integer> raw(Literal place) {
        try {
            return Sourced.of(NumberReader.whole(place.part(0)), place.span());
        } catch (InvalidValue invalid) {
            diagnostics.add(invalid.diagnostic());
            return Sourced.standIn(0, place.span());
        }
    }
}

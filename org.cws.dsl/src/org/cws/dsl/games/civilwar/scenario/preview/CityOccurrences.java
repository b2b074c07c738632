package org.cws.dsl.games.civilwar.scenario.preview;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.schema.Property;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Node;

/** Finds the places in some declarations that speak of each city: its statements, and its name wherever that stands. */
final class CityOccurrences {
    private CityOccurrences() {}

    static ListMultimap<String, Span> in(List<Node> declarations) {
        ListMultimap<String, Span> places = ArrayListMultimap.create();
        declarations.forEach(declaration -> declaration.forEach(node -> {
            if (node.member() == MapSchema.CITY) {
                places.put(node.nameText(), node.places().whole());
                places.put(node.nameText(), node.head());
            } else if (node.member() instanceof Property<?> property
                    && property.type().refersTo().equals(Optional.of(MapSchema.CITY.keyword()))) {
                node.name().ifPresent(name -> places.put(name.text(), name.span()));
                node.values()
                        .forEach(value -> places.put(MapSchema.target(value).text(), value.span()));
            }
        }));
        return places;
    }
}

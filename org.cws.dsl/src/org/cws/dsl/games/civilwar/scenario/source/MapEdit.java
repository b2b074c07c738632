package org.cws.dsl.games.civilwar.scenario.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Code;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.schema.Insertions;
import org.cws.dsl.schema.Property;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.tree.Node;

/** Gathers changes to the map of one declaration, and makes them in its own text, so that its ancestors stay as they are. */
public final class MapEdit {
    private final Node declaration;
    private final Optional<Node> map;
    private final List<TextEdit> inPlace = new ArrayList<>();
    private final List<String> added = new ArrayList<>();
    private String annotations = "";

    /** The declaration is a scenario or a map, as it is written. */
    public MapEdit(Node declaration) {
        this.declaration = declaration;
        this.map = mapOf(declaration);
    }

    static Optional<Node> mapOf(Node declaration) {
        return declaration.member() == MapSchema.MAP
                ? Optional.of(declaration)
                : declaration.child(MapSchema.SCENARIO_MAP);
    }

    /** Adds a clause, such as {@code at 265, 290}, that the city's heading here does not have yet. */
    public MapEdit addToHeading(String city, String clause) {
        own(city)
                .ifPresentOrElse(
                        own -> inPlace.add(new TextEdit(own.shownText().origin().after(), " " + clause)),
                        () -> add(MapSchema.CITY.keyword() + " " + city + " " + clause));
        return this;
    }

    public <T> MapEdit set(String city, Property<T> property, T value) {
        String shown = property.type().show(value);
        String statement = property.keyword() + " " + shown;
        Optional<Node> own = own(city);
        Optional<Node> stated = own.flatMap(node -> node.child(property));
        if (stated.isPresent()) {
            inPlace.add(new TextEdit(stated.get().places().whole(), statement));
        } else if (own.isPresent()) {
            inPlace.add(Insertions.to(own.get(), List.of(statement)));
        } else {
            add(MapSchema.CITY.keyword() + " " + city + " { " + statement + " }");
        }
        return this;
    }

    public MapEdit add(String statement) {
        added.add(statement);
        return this;
    }

    public MapEdit allow(Code warning) {
        annotations += "@allow(" + warning.id() + ") ";
        return this;
    }

    public List<TextEdit> edits() {
        if (map.isEmpty()) {
            return List.of(Insertions.to(
                    declaration,
                    List.of(annotations + Insertions.block(new Node.Key(MapSchema.SCENARIO_MAP, ""), added))));
        }
        List<TextEdit> edits = new ArrayList<>(inPlace);
        if (!annotations.isEmpty()) {
            Span whole = map.get().places().whole();
            edits.add(new TextEdit(whole.source().span(whole.start(), whole.start()), annotations));
        }
        if (!added.isEmpty()) {
            edits.add(Insertions.to(map.get(), added));
        }
        return List.copyOf(edits);
    }

    private Optional<Node> own(String city) {
        return map.stream()
                .flatMap(block -> block.children(MapSchema.CITY).stream())
                .filter(own -> own.nameText().equals(city)
                        && !own.isRemoval()
                        && !own.places().isShared())
                .findFirst();
    }
}

package org.cws.dsl.games.civilwar.events;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.cws.dsl.compiler.NameOccurrence;
import org.cws.dsl.games.civilwar.events.schema.EventFile;
import org.cws.dsl.games.civilwar.events.schema.EventSchema;
import org.cws.dsl.games.civilwar.model.Event;
import org.cws.dsl.games.civilwar.model.EventTable;
import org.cws.dsl.spi.HoverProvider;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;

/** Says what the file calls an event, and which events lead to it. */
final class EventHovers extends HoverProvider<EventTable> {
    @Override
    public Optional<String> stored(EventTable table, NameOccurrence.Element element) {
        List<Event> events = table.getEvents();
        return events.stream()
                .filter(event -> event.getName().equals(element.name()))
                .findFirst()
                .map(event -> "[" + EventFile.savedName(event) + "], event " + (events.indexOf(event) + 1) + " of "
                        + events.size());
    }

    @Override
    public List<Map.Entry<String, String>> statedElsewhere(Node declaration, Node block) {
        return block.member() != EventSchema.EVENT
                ? List.of()
                : List.of(
                        Map.entry("Takes the place of", naming(declaration, EventSchema.INSTEAD, block)),
                        Map.entry("Follows", naming(declaration, EventSchema.THEN, block)));
    }

    private static String naming(Node declaration, Member link, Node event) {
        return declaration.children(EventSchema.EVENT).stream()
                .filter(other -> other.child(link).stream()
                        .flatMap(statement -> statement.values().stream())
                        .anyMatch(value -> value.isWord(event.nameText())))
                .map(Node::nameText)
                .collect(Collectors.joining(", "));
    }
}

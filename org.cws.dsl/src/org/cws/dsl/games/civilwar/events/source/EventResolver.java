package org.cws.dsl.games.civilwar.events.source;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.events.model.Event;
import org.cws.dsl.games.civilwar.events.model.EventTable;
import org.cws.dsl.games.civilwar.events.schema.EventSchema;
import org.cws.dsl.games.civilwar.events.values.Condition;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Values;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.tree.Node;

/** Gives a merged declaration its meaning. */
public final class EventResolver {
    private EventResolver() {}

    public static EventTable resolve(Node declaration, Diagnostics diagnostics) {
        return new EventTable(
                Values.read(declaration, diagnostics),
                all(declaration, EventSchema.NOTE, diagnostics),
                declaration.children(EventSchema.EVENT).stream()
                        .map(event -> event(event, diagnostics))
                        .toList(),
                !declaration.damaged());
    }

    private static Event event(Node node, Diagnostics diagnostics) {
        Diagnostics unread = new Diagnostics();
        Values values = Values.read(node, unread);
        List<Sourced<String>> texts = all(node, EventSchema.TEXT, unread);
        diagnostics.addAll(unread.list());
        List<Sourced<Condition>> conditions = new ArrayList<>();
        values.find(EventSchema.CHANCE).ifPresent(share -> conditions.add(share.map(Condition::chance)));
        values.find(EventSchema.ONCE).ifPresent(flag -> conditions.add(flag.map(given -> Condition.ONCE)));
        values.find(EventSchema.IF).ifPresent(tests -> conditions.addAll(tests.value()));
        return new Event(
                node.name().orElseThrow().sourcedText(),
                node.shownText(),
                values,
                conditions,
                texts,
                all(node, EventSchema.NOTE, diagnostics),
                !node.damaged() && !unread.hasErrors());
    }

    private static List<Sourced<String>> all(Node block, Property<String> property, Diagnostics diagnostics) {
        return block.children(property).stream()
                .map(statement -> property.read(statement, diagnostics))
                .toList();
    }
}

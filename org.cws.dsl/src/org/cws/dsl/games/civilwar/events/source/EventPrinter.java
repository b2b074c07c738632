package org.cws.dsl.games.civilwar.events.source;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.cws.dsl.games.civilwar.events.model.Event;
import org.cws.dsl.games.civilwar.events.model.EventTable;
import org.cws.dsl.games.civilwar.events.schema.Effect;
import org.cws.dsl.games.civilwar.events.schema.EventSchema;
import org.cws.dsl.games.civilwar.events.values.Condition;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Values;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;

/** Says events as one declaration, in the same words for all that mean the same. */
public final class EventPrinter {
    /** What is said afresh from an event's conditions, effect and outcome, however it was written. */
    private static final List<Member> RESTATED = Stream.<Member>concat(
                    Stream.of(EventSchema.CHANCE, EventSchema.ONCE, EventSchema.IF, EventSchema.OUTCOME),
                    Stream.of(Effect.values()).flatMap(effect -> effect.properties().stream()))
            .toList();

    private EventPrinter() {}

    public static Node print(EventTable table, String name) {
        List<Node> statements = new ArrayList<>(table.values().statements());
        statements.addAll(all(EventSchema.NOTE, table.notes()));
        table.events().forEach(event -> statements.add(event(event)));
        return Node.element(EventSchema.EVENTS, name, name, EventSchema.EVENTS.inOrder(statements));
    }

    /** The label is always said, so that renaming the event does not hide it from saved games. */
    private static Node event(Event event) {
        List<Node> statements = new ArrayList<>(event.values().statements());
        statements.removeIf(statement -> RESTATED.contains(statement.member()));
        statements.addAll(conditions(event));
        statements.addAll(effect(event));
        statements.addAll(all(EventSchema.OUTCOME, event.outcome().stream().toList()));
        statements.addAll(all(EventSchema.NOTE, event.notes()));
        statements.addAll(all(EventSchema.TEXT, event.texts()));
        return Node.element(
                EventSchema.EVENT,
                event.name().value(),
                event.savedName().value(),
                EventSchema.EVENT.inOrder(statements));
    }

    /** The statements of an event's chance, 'once' and 'if'. */
    public static List<Node> conditions(Event event) {
        List<Sourced<Condition>> rest = new ArrayList<>(event.conditions());
        List<Node> statements = new ArrayList<>();
        if (!rest.isEmpty() && rest.get(0).value().isChance()) {
            statements.add(EventSchema.CHANCE.statement(rest.remove(0).value().threshold()));
        }
        if (!rest.isEmpty() && Condition.ONCE.equals(rest.get(0).value())) {
            rest.remove(0);
            statements.add(EventSchema.ONCE.statement(true));
        }
        if (!rest.isEmpty()) {
            statements.add(EventSchema.IF.statement(rest));
        }
        return statements;
    }

    /** The statements of an event's effect. */
    public static List<Node> effect(Event event) {
        Values none = Values.empty(EventSchema.EVENT, Span.NOWHERE);
        return event.effect().stream()
                .flatMap(effect ->
                        effect.addedTo(none, effect.numbersIn(event.values()), Span.NOWHERE).statements().stream())
                .filter(statement -> RESTATED.contains(statement.member()))
                .toList();
    }

    private static List<Node> all(Property<String> property, List<Sourced<String>> texts) {
        return texts.stream().map(text -> property.statement(text.value())).toList();
    }
}

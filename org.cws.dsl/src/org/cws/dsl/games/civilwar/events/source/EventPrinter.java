package org.cws.dsl.games.civilwar.events.source;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.cws.dsl.games.civilwar.events.schema.Conditions;
import org.cws.dsl.games.civilwar.events.schema.Effect;
import org.cws.dsl.games.civilwar.events.schema.EventFile;
import org.cws.dsl.games.civilwar.events.schema.EventSchema;
import org.cws.dsl.games.civilwar.events.schema.Replacement;
import org.cws.dsl.games.civilwar.model.CivilWarFactory;
import org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals;
import org.cws.dsl.games.civilwar.model.Condition;
import org.cws.dsl.games.civilwar.model.Event;
import org.cws.dsl.games.civilwar.model.EventTable;
import org.cws.dsl.games.civilwar.model.Subject;
import org.cws.dsl.schema.ModelBinding;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;

/** Prints events as one declaration, in the same words for all that mean the same. */
public final class EventPrinter {
    /** What is printed in a standard form, however it was written. */
    private static final List<Member> RESTATED = Stream.<Member>concat(
                    Stream.of(EventSchema.IF, EventSchema.OUTCOME),
                    Stream.of(Effect.values()).flatMap(effect -> effect.properties().stream()))
            .toList();

    private EventPrinter() {}

    public static Node print(EventTable table, String name) {
        List<Node> statements = ModelBinding.statements(EventSchema.EVENTS, table);
        table.getNotes().forEach(note -> statements.add(EventSchema.NOTE.statement(note)));
        table.getEvents().forEach(event -> statements.add(event(event)));
        return Node.element(EventSchema.EVENTS, name, name, EventSchema.EVENTS.inOrder(statements));
    }

    /** The label is always printed, so that renaming the event does not hide it from saved games. */
    private static Node event(Event event) {
        List<Node> statements = new ArrayList<>(asWritten(event));
        statements.removeIf(statement -> RESTATED.contains(statement.member()));
        statements.addAll(conditions(event));
        statements.addAll(effect(event));
        EventSchema.OUTCOME
                .find(event)
                .map(Sourced::value)
                .filter(outcome -> !outcome.isEmpty())
                .ifPresent(outcome -> statements.add(EventSchema.OUTCOME.statement(outcome)));
        event.getNotes().forEach(note -> statements.add(EventSchema.NOTE.statement(note)));
        event.getTexts().forEach(text -> statements.add(EventSchema.TEXT.statement(text)));
        return Node.element(
                EventSchema.EVENT, event.getName(), EventFile.savedName(event), EventSchema.EVENT.inOrder(statements));
    }

    /** The statements of an event but its notes and texts, each in its place. All its conditions stand in one 'if'. */
    public static List<Node> asWritten(Event event) {
        List<Node> statements = ModelBinding.statements(EventSchema.EVENT, event);
        if (!event.getConditions().isEmpty()) {
            statements.add(EventSchema.IF.placedStatement(
                    Sourced.of(event.getConditions(), Origins.of(event, Literals.EVENT__CONDITIONS))));
        }
        if (event.getInstead() != null) {
            Sourced<String> other =
                    Sourced.of(event.getInstead().getName(), Origins.of(event, Literals.EVENT__INSTEAD));
            statements.add(EventSchema.INSTEAD.placedStatement(Sourced.of(
                    new Replacement(other, event.getInsteadIf()), Origins.of(event, Literals.EVENT__INSTEAD_IF))));
        }
        if (event.getThen() != null) {
            statements.add(EventSchema.THEN.placedStatement(
                    Sourced.of(event.getThen().getName(), Origins.of(event, Literals.EVENT__THEN))));
        }
        return EventSchema.EVENT.inOrder(statements);
    }

    /** The statements of an event's chance, 'once' and 'if'. */
    public static List<Node> conditions(Event event) {
        List<Condition> rest = Conditions.inOrder(event.getConditions());
        List<Node> statements = new ArrayList<>();
        if (!rest.isEmpty() && Conditions.isChance(rest.get(0))) {
            statements.add(EventSchema.CHANCE.statement(rest.remove(0).getThreshold()));
        }
        if (!rest.isEmpty() && rest.get(0).getSubject() == Subject.ONCE) {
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
        Event effectAlone = CivilWarFactory.eINSTANCE.createEvent();
        Effect.of(event).ifPresent(effect -> effect.setIn(effectAlone, effect.numbersIn(event), Span.NOWHERE));
        return ModelBinding.statements(EventSchema.EVENT, effectAlone);
    }
}

package org.cws.dsl.games.civilwar.events.source;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.civilwar.events.schema.Conditions;
import org.cws.dsl.games.civilwar.events.schema.EventSchema;
import org.cws.dsl.games.civilwar.events.schema.Replacement;
import org.cws.dsl.games.civilwar.model.CivilWarFactory;
import org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals;
import org.cws.dsl.games.civilwar.model.Condition;
import org.cws.dsl.games.civilwar.model.Event;
import org.cws.dsl.games.civilwar.model.EventTable;
import org.cws.dsl.games.civilwar.model.Relation;
import org.cws.dsl.games.civilwar.model.Subject;
import org.cws.dsl.schema.ModelBinding;
import org.cws.dsl.schema.Property;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Node;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;

/** Gives a merged declaration its meaning. */
public final class EventResolver {
    private final Node declaration;
    private final Diagnostics diagnostics;
    private final EventTable table = CivilWarFactory.eINSTANCE.createEventTable();
    private final Map<String, Event> byName = new LinkedHashMap<>();

    public EventResolver(Node declaration, Diagnostics diagnostics) {
        this.declaration = declaration;
        this.diagnostics = diagnostics;
    }

    public EventTable resolve() {
        ModelBinding.resolve(declaration, table, diagnostics);
        addAll(declaration, EventSchema.NOTE, table, Literals.EVENT_TABLE__NOTES, diagnostics);
        List<Node> nodes = declaration.children(EventSchema.EVENT);
        // An event may name a later one.
        for (Node node : nodes) {
            Event event = CivilWarFactory.eINSTANCE.createEvent();
            event.setName(node.nameText());
            table.getEvents().add(event);
            byName.putIfAbsent(event.getName(), event);
        }
        for (int index = 0; index < nodes.size(); index++) {
            fill(table.getEvents().get(index), nodes.get(index));
        }
        return table;
    }

    private void fill(Event event, Node node) {
        Diagnostics unread = new Diagnostics();
        ModelBinding.resolve(node, event, unread);
        node.label().ifPresent(label -> Origins.set(event, Literals.EVENT__LABEL, label.sourcedText()));
        addAll(node, EventSchema.NOTE, event, Literals.EVENT__NOTES, diagnostics);
        addAll(node, EventSchema.TEXT, event, Literals.EVENT__TEXTS, unread);

        List<Condition> conditions = event.getConditions();
        find(node, EventSchema.CHANCE, unread)
                .ifPresent(share -> conditions.add(
                        Origins.place(Conditions.of(Subject.ROLL, Relation.AT_MOST, share.value()), share.origin())));
        find(node, EventSchema.ONCE, unread)
                .ifPresent(flag -> conditions.add(Origins.place(Conditions.once(), flag.origin())));
        find(node, EventSchema.IF, unread).ifPresent(tests -> {
            conditions.addAll(tests.value());
            Origins.note(event, Literals.EVENT__CONDITIONS, tests);
        });
        find(node, EventSchema.INSTEAD, unread).ifPresent(instead -> {
            Origins.set(event, Literals.EVENT__INSTEAD_IF, instead.map(Replacement::conditions));
            link(event, Literals.EVENT__INSTEAD, instead.value().event());
        });
        find(node, EventSchema.THEN, unread).ifPresent(name -> link(event, Literals.EVENT__THEN, name));
        if (unread.hasErrors()) {
            Origins.markIncomplete(event);
        }
        diagnostics.addAll(unread.list());
    }

    private void link(Event event, EReference reference, Sourced<String> name) {
        Event other = byName.get(name.value());
        Origins.set(event, reference, new Sourced<>(other, name.origin(), other != null));
        if (other == null && !declaration.damaged()) {
            diagnostics.add(LanguageCodes.UNKNOWN_NAME
                    .at(name.origin(), "there is no event named " + Wording.quoted(name.value()))
                    .suggesting(name.value(), diagnostics.suggestible(byName::keySet)));
        }
    }

    private static <T> Optional<Sourced<T>> find(Node block, Property<T> property, Diagnostics found) {
        return property.readIn(block, found).filter(Sourced::known);
    }

    private static void addAll(
            Node block, Property<String> property, EObject object, EAttribute list, Diagnostics found) {
        block.children(property).forEach(statement -> Origins.add(object, list, property.read(statement, found)));
    }
}

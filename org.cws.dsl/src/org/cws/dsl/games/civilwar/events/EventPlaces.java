package org.cws.dsl.games.civilwar.events;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.assist.PlacedValue;
import org.cws.dsl.assist.ValueOwner;
import org.cws.dsl.games.civilwar.events.schema.Conditions;
import org.cws.dsl.games.civilwar.events.schema.ConditionsType;
import org.cws.dsl.games.civilwar.events.schema.EventFile;
import org.cws.dsl.games.civilwar.events.schema.EventSchema;
import org.cws.dsl.games.civilwar.events.source.EventPrinter;
import org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals;
import org.cws.dsl.games.civilwar.model.Condition;
import org.cws.dsl.games.civilwar.model.Event;
import org.cws.dsl.games.civilwar.model.EventTable;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Quoting;

/** Finds the values of the events in an EVENTS.DAT. */
final class EventPlaces {
    private EventPlaces() {}

    /** Printing restates an event's conditions and effect, so their places come from the event itself. */
    static List<PlacedValue> of(EventTable table) {
        List<PlacedValue> values = new ArrayList<>();
        for (int i = 0; i < table.getEvents().size(); i++) {
            Event event = table.getEvents().get(i);
            ValueOwner owner = ValueOwner.DEFINITION.part(EventSchema.EVENT, i, event.getName());
            values.add(owner.value(
                    "saved as",
                    EventSchema.EVENT,
                    Sourced.of(Quoting.quote(EventFile.savedName(event)), Origins.of(event, Literals.EVENT__LABEL))));
            List<Condition> conditions = Conditions.inOrder(event.getConditions());
            for (int at = 0; at < conditions.size(); at++) {
                Condition condition = conditions.get(at);
                values.add(owner.value(
                        "condition " + (at + 1) + ",",
                        EventSchema.IF,
                        Sourced.of(ConditionsType.literal(condition).spelling(), Origins.of(condition))));
            }
            values.addAll(owner.valuesIn(Node.of(EventSchema.EVENT, EventPrinter.asWritten(event))));
            List<Sourced<String>> texts = Origins.each(event, Literals.EVENT__TEXTS);
            for (int line = 0; line < texts.size(); line++) {
                values.add(owner.value(
                        "text " + (line + 1), EventSchema.TEXT, texts.get(line).map(Quoting::quote)));
            }
        }
        return values;
    }
}

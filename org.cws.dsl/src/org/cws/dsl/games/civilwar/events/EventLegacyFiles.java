package org.cws.dsl.games.civilwar.events;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.assist.PlacedValue;
import org.cws.dsl.assist.ValueOwner;
import org.cws.dsl.games.civilwar.events.model.Event;
import org.cws.dsl.games.civilwar.events.model.EventTable;
import org.cws.dsl.games.civilwar.events.schema.ConditionsType;
import org.cws.dsl.games.civilwar.events.schema.EventSchema;
import org.cws.dsl.spi.LegacyFileProvider;
import org.cws.dsl.tree.Quoting;

/** Explains the values in an EVENTS.DAT. */
final class EventLegacyFiles extends LegacyFileProvider<EventTable> {
    @Override
    public Optional<Charset> codePage() {
        return Optional.of(EventTable.CODE_PAGE);
    }

    /** A description restates an event's conditions and effect, so their places come from the event itself. */
    @Override
    public List<PlacedValue> placedValues(EventTable table) {
        List<PlacedValue> values = new ArrayList<>();
        for (int i = 0; i < table.events().size(); i++) {
            Event event = table.events().get(i);
            ValueOwner owner = ValueOwner.DEFINITION.part(
                    EventSchema.EVENT, i, event.name().value());
            values.add(
                    owner.value("saved as", EventSchema.EVENT, event.savedName().map(Quoting::quote)));
            for (int at = 0; at < event.conditions().size(); at++) {
                values.add(owner.value(
                        "condition " + (at + 1) + ",",
                        EventSchema.IF,
                        event.conditions().get(at).map(condition -> ConditionsType.literal(condition)
                                .spelling())));
            }
            values.addAll(owner.valuesIn(event.values().describe()));
            for (int line = 0; line < event.texts().size(); line++) {
                values.add(owner.value(
                        "text " + (line + 1),
                        EventSchema.TEXT,
                        event.texts().get(line).map(Quoting::quote)));
            }
        }
        return values;
    }
}

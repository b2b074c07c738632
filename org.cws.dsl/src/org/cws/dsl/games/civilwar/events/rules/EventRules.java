package org.cws.dsl.games.civilwar.events.rules;

import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.events.odds.WarYears;
import org.cws.dsl.games.civilwar.events.schema.EventFile;
import org.cws.dsl.games.civilwar.events.schema.EventSchema;
import org.cws.dsl.games.civilwar.model.Event;
import org.cws.dsl.games.civilwar.model.EventTable;
import org.cws.dsl.schema.ModelBinding;
import org.cws.dsl.tree.Node;

/** Applies every rule of events. */
public final class EventRules {
    private EventRules() {}

    /** The declaration as it is written is where fixes go; a file has none. */
    public static void validate(EventTable table, Optional<Node> written, Diagnostics diagnostics) {
        ModelBinding.validate(EventSchema.EVENTS, table, diagnostics);
        table.getEvents().forEach(event -> ModelBinding.validate(EventSchema.EVENT, event, diagnostics));
        EventLimitRules.check(table, diagnostics);
        // Far too many events are one mistake, and more findings would bury it.
        if (table.getEvents().size() <= 2 * EventFile.MOST_EVENTS) {
            EventNameRules.check(table, diagnostics);
            new ChainRules(table, written, diagnostics).check();
            new MessageRules(table, diagnostics).check();
            table.getEvents().forEach(event -> EffectRules.check(event, diagnostics));
            new FrequencyRules(table, WarYears.of(table), written, diagnostics).check();
        }
    }

    /** "event Loan". */
    static String title(Event event) {
        return EventSchema.EVENT.keyword() + " " + event.getName();
    }
}

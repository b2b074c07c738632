package org.cws.dsl.games.civilwar.events.rules;

import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.events.model.EventTable;
import org.cws.dsl.tree.Node;

/** Applies every rule of events. */
public final class EventRules {
    private EventRules() {}

    /** The declaration as it is written is where fixes go; a file has none. */
    public static void check(EventTable table, Optional<Node> written, Diagnostics diagnostics) {
        table.values().check(diagnostics);
        table.events().forEach(event -> event.values().check(diagnostics));
        EventLimitRules.check(table, diagnostics);
        // Events refer to each other, so the work on a file of thousands would grow with their square.
        if (table.events().size() <= 2 * EventTable.MOST_EVENTS) {
            EventNameRules.check(table, diagnostics);
            new ChainRules(table, written, diagnostics).check();
            new MessageRules(table, diagnostics).check();
            table.events().forEach(event -> EffectRules.check(event, diagnostics));
            new FrequencyRules(table, written, diagnostics).check();
        }
    }
}

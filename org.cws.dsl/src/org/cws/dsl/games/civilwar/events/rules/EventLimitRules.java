package org.cws.dsl.games.civilwar.events.rules;

import java.util.List;
import java.util.Locale;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.civilwar.events.model.Event;
import org.cws.dsl.games.civilwar.events.model.EventTable;
import org.cws.dsl.games.civilwar.events.model.WarYears;
import org.cws.dsl.games.civilwar.events.schema.EventCodes;
import org.cws.dsl.games.civilwar.events.schema.EventSchema;
import org.cws.dsl.games.civilwar.events.values.Factor;
import org.cws.dsl.schema.Values;
import org.cws.dsl.text.Sourced;

/** Guarantees that the events fit the game's tables. */
final class EventLimitRules {
    private static final int MOST_TEXTS = 4;

    private EventLimitRules() {}

    static void check(EventTable table, Diagnostics diagnostics) {
        List<Sourced<String>> names = table.events().stream().map(Event::name).toList();
        limit(names, EventTable.MOST_EVENTS, "there are %d events", diagnostics);
        limit(table.conditions(), EventTable.MOST_CONDITIONS, "the events have %d conditions in all", diagnostics);
        table.events().forEach(event -> limit(event.texts(), MOST_TEXTS, "this event has %d texts", diagnostics));
        Sourced<List<Factor>> chance = table.values().get(EventSchema.TURN_CHANCE);
        limit(
                chance.value().stream()
                        .map(factor -> Sourced.of(factor, chance.origin()))
                        .toList(),
                EventTable.MOST_FACTORS,
                "the chance has %d factors",
                diagnostics);
        checkYears(table.values(), diagnostics);
    }

    private static void limit(List<? extends Sourced<?>> items, int most, String count, Diagnostics diagnostics) {
        if (items.size() > most) {
            diagnostics.add(EventCodes.EVENT_LIMIT
                    .at(
                            items.get(most).origin(),
                            String.format(Locale.ROOT, count, items.size()) + ", more than the limit of " + most)
                    .note(EventCodes.REFUSED));
        }
    }

    private static void checkYears(Values values, Diagnostics diagnostics) {
        int first = values.value(EventSchema.FIRST_YEAR);
        Sourced<Integer> last = values.get(EventSchema.LAST_YEAR);
        if (values.isSound(EventSchema.FIRST_YEAR)
                && values.isSound(EventSchema.LAST_YEAR)
                && !WarYears.canSpan(first, last.value())) {
            diagnostics.add(LanguageCodes.OUT_OF_RANGE
                    .at(last.origin(), "last_year " + last + " does not go with first_year " + first)
                    .pointer("allowed: " + first + " to " + (first + WarYears.MOST - 1)));
        }
    }
}

package org.cws.dsl.games.civilwar.events.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.civilwar.events.odds.WarYears;
import org.cws.dsl.games.civilwar.events.schema.Conditions;
import org.cws.dsl.games.civilwar.events.schema.EventCodes;
import org.cws.dsl.games.civilwar.events.schema.EventFile;
import org.cws.dsl.games.civilwar.events.schema.EventSchema;
import org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals;
import org.cws.dsl.games.civilwar.model.Condition;
import org.cws.dsl.games.civilwar.model.Event;
import org.cws.dsl.games.civilwar.model.EventTable;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Span;
import org.eclipse.emf.ecore.EObject;

/** Guarantees that the events fit the game's tables. */
final class EventLimitRules {
    private static final int MOST_TEXTS = 4;

    private EventLimitRules() {}

    static void check(EventTable table, Diagnostics diagnostics) {
        List<Condition> conditions = new ArrayList<>();
        for (Event event : table.getEvents()) {
            conditions.addAll(Conditions.inOrder(event.getConditions()));
            conditions.addAll(event.getInsteadIf());
            if (event.getTexts().size() > MOST_TEXTS) {
                Span extra = Origins.of(event, Literals.EVENT__TEXTS, MOST_TEXTS);
                diagnostics.add(tooMany(extra, "an event has %d texts", event.getTexts(), MOST_TEXTS));
            }
        }
        limit(table.getEvents(), EventFile.MOST_EVENTS, "there are %d events", diagnostics);
        limit(conditions, EventFile.MOST_CONDITIONS, "the events have %d conditions in all", diagnostics);
        limit(table.getChance(), EventFile.MOST_FACTORS, "the chance has %d factors", diagnostics);
        if (EventSchema.FIRST_YEAR.isSoundIn(table) && EventSchema.LAST_YEAR.isSoundIn(table)) {
            checkYears(table, diagnostics);
        }
    }

    private static void limit(List<? extends EObject> items, int most, String count, Diagnostics diagnostics) {
        if (items.size() > most) {
            diagnostics.add(tooMany(Origins.of(items.get(most)), count, items, most));
        }
    }

    private static Diagnostic tooMany(Span place, String count, List<?> items, int most) {
        return EventCodes.EVENT_LIMIT.at(
                place,
                String.format(Locale.ROOT, count, items.size()) + ", and the game does not start with more than "
                        + most);
    }

    private static void checkYears(EventTable table, Diagnostics diagnostics) {
        int first = table.getFirstYear();
        if (!WarYears.canSpan(first, table.getLastYear())) {
            diagnostics.add(LanguageCodes.OUT_OF_RANGE
                    .at(
                            table,
                            Literals.EVENT_TABLE__LAST_YEAR,
                            "last_year " + table.getLastYear()
                                    + (table.getLastYear() < first ? " is before" : " is too long after")
                                    + " first_year " + first)
                    .pointer("allowed: " + first + " to " + (first + WarYears.MOST - 1)));
        }
    }
}

package org.cws.dsl.games.civilwar.events.rules;

import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.civilwar.events.schema.Effect;
import org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals;
import org.cws.dsl.games.civilwar.model.Event;
import org.cws.dsl.games.civilwar.model.EventTable;

/** Reports what neither a source nor the file can hold, and only a model that was made in Java can have. */
public final class EventShapeRules {
    private EventShapeRules() {}

    public static void check(EventTable table, Diagnostics diagnostics) {
        for (Event event : table.getEvents()) {
            Stream.of(Effect.values())
                    .flatMap(effect -> effect.featureIn(event).stream())
                    .skip(1)
                    .forEach(second -> diagnostics.add(LanguageCodes.WRONG_VALUE.at(
                            event,
                            second,
                            EventRules.title(event) + " has a second effect, but the game allows an event one")));
            if (event.getInstead() == null != event.getInsteadIf().isEmpty()) {
                diagnostics.add(LanguageCodes.MISSING_PROPERTY.at(
                        event,
                        event.getInstead() == null ? Literals.EVENT__INSTEAD_IF : Literals.EVENT__INSTEAD,
                        "an 'instead' needs both an event and a condition"));
            }
        }
    }
}

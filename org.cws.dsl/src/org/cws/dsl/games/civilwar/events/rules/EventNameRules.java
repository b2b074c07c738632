package org.cws.dsl.games.civilwar.events.rules;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.civilwar.events.schema.EventCodes;
import org.cws.dsl.games.civilwar.events.schema.EventFile;
import org.cws.dsl.games.civilwar.events.schema.EventSchema;
import org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals;
import org.cws.dsl.games.civilwar.model.Event;
import org.cws.dsl.games.civilwar.model.EventTable;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Wording;

/** Guarantees that the file and saved games can tell each event by its name. */
final class EventNameRules {
    private EventNameRules() {}

    static void check(EventTable table, Diagnostics diagnostics) {
        Map<String, Event> firsts = new HashMap<>();
        for (Event event : table.getEvents()) {
            String name = EventFile.savedName(event);
            String shown = Wording.quoted(name);
            Event first = firsts.putIfAbsent(name, event);
            if (first != null) {
                diagnostics.add(LanguageCodes.REPEATED_NAME
                        .at(
                                event,
                                Literals.EVENT__LABEL,
                                EventRules.title(event) + " and " + EventRules.title(first) + " are both " + shown
                                        + " to the game, so it does not start")
                        .related(Origins.of(first, Literals.EVENT__LABEL), "the other is here")
                        .help("give one of them another label"));
            }
            flaw(event)
                    .ifPresent(reason -> diagnostics.add(EventCodes.EVENT_NAME
                            .at(event, Literals.EVENT__LABEL, "the game cannot have an event called " + shown)
                            .note(reason)
                            .help("give it another label")));
            if (name.contains("\"")) {
                diagnostics.add(EventCodes.QUOTE_IN_EVENT_NAME
                        .at(
                                event,
                                Literals.EVENT__LABEL,
                                "the quote in the event name " + shown + " spoils saved games")
                        .note("a game that is saved after this event has happened cannot be read back"));
            }
        }
    }

    private static Optional<String> flaw(Event event) {
        String name = EventFile.savedName(event);
        boolean replaces = !event.getReplaces().isEmpty();
        if (EventSchema.EVENTS.keyword().equals(name)) {
            return Optional.of("EVENTS.DAT keeps the banner and the chance under that name");
        } else if (name.matches("(?s)[ \t].*|.*[ \t]")) {
            return Optional.of("the game drops the space around a name");
        } else if (name.isEmpty() && (replaces || !event.getFollows().isEmpty())) {
            return Optional.of("another event must be able to name it");
        }
        return Optional.of("an 'instead' names it, and there a name ends at the first 'if'")
                .filter(reason -> replaces && (name + " ").contains(" if "));
    }
}

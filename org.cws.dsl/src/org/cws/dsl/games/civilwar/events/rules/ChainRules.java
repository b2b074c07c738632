package org.cws.dsl.games.civilwar.events.rules;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.civilwar.events.model.Event;
import org.cws.dsl.games.civilwar.events.model.EventTable;
import org.cws.dsl.games.civilwar.events.model.Situation;
import org.cws.dsl.games.civilwar.events.schema.Effect;
import org.cws.dsl.games.civilwar.events.schema.EventCodes;
import org.cws.dsl.games.civilwar.events.schema.EventSchema;
import org.cws.dsl.games.civilwar.events.values.Subject;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.MissingStatements;
import org.cws.dsl.tree.Node;

/** Guarantees that each event has the side that it needs, and that 'instead' and 'then' lead somewhere. */
record ChainRules(EventTable table, Optional<Node> written, Diagnostics diagnostics) {
    void check() {
        for (Event event : table.events()) {
            event.replacement().ifPresent(replacement -> requireKnown(replacement.event()));
            event.followUp().ifPresent(this::requireKnown);
            table.followUpOf(event).ifPresent(next -> checkFollowUp(event, next));
            if (event.whole() && event.favors().isEmpty()) {
                needForSide(event)
                        .ifPresent(need -> diagnostics.add(EventCodes.NO_SIDE
                                .at(event.name().origin(), event.title() + " favors no side, but " + need)
                                .note(EventCodes.REFUSED)
                                .help("say which side it favors")
                                .stating(MissingStatements.of(List.of(EventSchema.FAVORS)))
                                .suggesting(event.name().value(), inheritedBeside(event))));
            }
            if (event.whole() && !event.isListed()) {
                checkUnlisted(event);
            }
        }
    }

    /** A variant that misspells the event that it would change adds a new one, which has no side. */
    private List<String> inheritedBeside(Event event) {
        List<String> own = written.stream()
                .flatMap(declaration -> declaration.children(EventSchema.EVENT).stream())
                .map(Node::nameText)
                .toList();
        return table.events().stream()
                .map(other -> other.name().value())
                .filter(name -> own.contains(event.name().value()) && !own.contains(name))
                .toList();
    }

    private void requireKnown(Sourced<String> name) {
        if (table.whole() && table.named(name.value()).isEmpty()) {
            diagnostics.add(LanguageCodes.UNKNOWN_NAME
                    .at(name.origin(), "there is no event named " + Wording.quoted(name.value()))
                    .suggesting(
                            name.value(),
                            table.events().stream()
                                    .map(event -> event.name().value())
                                    .toList()));
        }
    }

    private Optional<String> needForSide(Event event) {
        if (!event.isAnnouncement()) {
            return Optional.of("is no announcement");
        } else if (Situation.tests(event.allConditions().toList(), Subject.CITIES)) {
            return Optional.of("counts the cities of one");
        }
        Optional<Event> replacement = table.replacementOf(event);
        return Stream.of(
                        Optional.of(event),
                        replacement,
                        table.followUpOf(event),
                        replacement.flatMap(table::followUpOf))
                .flatMap(Optional::stream)
                .filter(other -> other.whole()
                        && other.effect().isPresent()
                        && other.beneficiary().isEmpty())
                .findFirst()
                .map(other -> (other == event ? "its effect" : "the effect of " + other.name()) + " has no 'for'");
    }

    private void checkFollowUp(Event event, Event next) {
        Span then = event.followUp().orElseThrow().origin();
        if (next.whole() && next.isSilent()) {
            diagnostics.add(EventCodes.SILENT_FOLLOW_UP
                    .at(then, next.title() + " has no text, so it cannot follow another")
                    .related(next.name().origin(), "it is declared here")
                    .note(EventCodes.REFUSED)
                    .help("give it a text"));
        } else if (event.whole() && event.isSilent()) {
            diagnostics.add(EventCodes.IDLE_LINE
                    .at(then, event.title() + " has no text, so nothing follows it")
                    .help("give it a text"));
        } else if (next.mayBeImpossible()) {
            diagnostics.add(EventCodes.UNCHECKED_FOLLOW_UP
                    .at(
                            then,
                            next.title() + " follows even when its " + (next.does(Effect.REINFORCE) ? "men" : "ships")
                                    + " have nowhere to go")
                    .note("the game tests whether an effect is possible, but not after 'then'")
                    .help("let " + next.name() + " come first, and " + event.name() + " follow it"));
        }
    }

    /** An event that only others lead to is never tried itself. */
    private void checkUnlisted(Event event) {
        String unlisted = event.title() + " is unlisted, so ";
        event.conditions().stream()
                .limit(1)
                .forEach(first -> diagnostics.add(EventCodes.IDLE_LINE
                        .at(first.origin(), unlisted + "its conditions are never tested")
                        .help("move them to the event that leads to it")));
        event.values()
                .find(EventSchema.INSTEAD)
                .ifPresent(instead -> diagnostics.add(
                        EventCodes.IDLE_LINE.at(instead.origin(), unlisted + "nothing takes its place")));
        event.texts().stream()
                .skip(1)
                .limit(1)
                .forEach(second -> diagnostics.add(
                        EventCodes.IDLE_LINE.at(second.origin(), unlisted + "only its first text is shown")));
    }
}

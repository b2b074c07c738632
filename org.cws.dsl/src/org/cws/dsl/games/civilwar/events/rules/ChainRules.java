package org.cws.dsl.games.civilwar.events.rules;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.events.schema.Conditions;
import org.cws.dsl.games.civilwar.events.schema.Effect;
import org.cws.dsl.games.civilwar.events.schema.EventCodes;
import org.cws.dsl.games.civilwar.events.schema.EventSchema;
import org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals;
import org.cws.dsl.games.civilwar.model.Event;
import org.cws.dsl.games.civilwar.model.EventTable;
import org.cws.dsl.games.civilwar.model.Subject;
import org.cws.dsl.text.Origins;
import org.cws.dsl.tree.MissingStatements;
import org.cws.dsl.tree.Node;

/** Guarantees that each event has the side that it needs, and that its 'instead' and 'then' can work. */
record ChainRules(EventTable table, Optional<Node> written, Diagnostics diagnostics) {
    void check() {
        for (Event event : table.getEvents()) {
            if (event.getThen() != null) {
                checkFollowUp(event, event.getThen());
            }
            if (Origins.isComplete(event) && event.getFavors() == null) {
                needForSide(event)
                        .ifPresent(need -> diagnostics.add(EventCodes.NO_SIDE
                                .at(
                                        event,
                                        EventCodes.REFUSED + ": " + EventRules.title(event) + " favors no side, but "
                                                + need)
                                .help("say which side it favors")
                                .stating(MissingStatements.of(List.of(EventSchema.FAVORS)))
                                .suggesting(event.getName(), inheritedBeside(event))));
            }
            if (Origins.isComplete(event) && event.isUnlisted()) {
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
        return table.getEvents().stream()
                .map(Event::getName)
                .filter(name -> own.contains(event.getName()) && !own.contains(name))
                .toList();
    }

    private Optional<String> needForSide(Event event) {
        if (!event.isAnnouncement()) {
            return Optional.of("is no announcement");
        } else if (Conditions.test(Conditions.allOf(event), Subject.CITIES)) {
            return Optional.of("counts a side's cities");
        }
        Event replacement = event.getInstead();
        return Stream.of(event, replacement, event.getThen(), replacement == null ? null : replacement.getThen())
                .filter(Objects::nonNull)
                .filter(other ->
                        Origins.isComplete(other) && Effect.of(other).isPresent() && other.getBeneficiary() == null)
                .findFirst()
                .map(other -> (other == event ? "its effect" : "the effect of " + other.getName()) + " has no 'for'");
    }

    private void checkFollowUp(Event event, Event next) {

        if (Origins.isComplete(next) && next.isSilent()) {
            diagnostics.add(EventCodes.SILENT_FOLLOW_UP
                    .at(
                            event,
                            Literals.EVENT__THEN,
                            EventCodes.REFUSED + ": " + EventRules.title(next) + " follows another, but has no text")
                    .related(Origins.of(next), "it is written here")
                    .help("give it a text"));
        } else if (Origins.isComplete(event) && event.isSilent()) {
            diagnostics.add(EventCodes.IDLE_LINE
                    .at(
                            event,
                            Literals.EVENT__THEN,
                            EventRules.title(event) + " has no text, so its 'then' never happens")
                    .help("give it a text"));
        } else if (Effect.mayBeImpossible(next)) {
            diagnostics.add(EventCodes.UNCHECKED_FOLLOW_UP
                    .at(
                            event,
                            Literals.EVENT__THEN,
                            EventRules.title(next) + " follows even when its "
                                    + (Effect.REINFORCE.isIn(next) ? "men" : "ships")
                                    + " have nowhere to go, so its message may be untrue")
                    .note("the game tests whether an effect is possible, but not after 'then'")
                    .help("let " + next.getName() + " come first, and " + event.getName() + " follow it"));
        }
    }

    /** An event that only others lead to is never tried itself. */
    private void checkUnlisted(Event event) {
        String unlisted = EventRules.title(event) + " is unlisted, so ";
        Conditions.inOrder(event.getConditions()).stream()
                .limit(1)
                .forEach(first -> diagnostics.add(EventCodes.IDLE_LINE
                        .at(first, unlisted + "its conditions are never tested")
                        .help("move them to the event that leads to it")));
        if (!event.getInsteadIf().isEmpty()) {
            diagnostics.add(
                    EventCodes.IDLE_LINE.at(event, Literals.EVENT__INSTEAD_IF, unlisted + "nothing takes its place"));
        }
        if (event.getTexts().size() > 1) {
            diagnostics.add(EventCodes.IDLE_LINE.at(
                    event, Literals.EVENT__TEXTS, 1, unlisted + "only its first text is shown"));
        }
    }
}

package org.cws.dsl.games.civilwar.events.rules;

import com.google.common.base.Ascii;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.games.civilwar.events.odds.EventLists;
import org.cws.dsl.games.civilwar.events.odds.EventOdds;
import org.cws.dsl.games.civilwar.events.odds.Reachability;
import org.cws.dsl.games.civilwar.events.odds.Situation;
import org.cws.dsl.games.civilwar.events.odds.Situations;
import org.cws.dsl.games.civilwar.events.odds.TurnChance;
import org.cws.dsl.games.civilwar.events.odds.UnreachableReason;
import org.cws.dsl.games.civilwar.events.odds.WarYears;
import org.cws.dsl.games.civilwar.events.schema.Conditions;
import org.cws.dsl.games.civilwar.events.schema.ConditionsType;
import org.cws.dsl.games.civilwar.events.schema.EventCodes;
import org.cws.dsl.games.civilwar.events.schema.EventSchema;
import org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals;
import org.cws.dsl.games.civilwar.model.Condition;
import org.cws.dsl.games.civilwar.model.Event;
import org.cws.dsl.games.civilwar.model.EventTable;
import org.cws.dsl.games.civilwar.model.Relation;
import org.cws.dsl.games.civilwar.model.Subject;
import org.cws.dsl.schema.Choice;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.MissingStatements;
import org.cws.dsl.tree.Node;

/** Warns of events that come never, far less often than they say, or turn after turn. */
record FrequencyRules(EventTable table, WarYears years, Optional<Node> written, Diagnostics diagnostics) {
    /** An event with a chance should get at least this share of the tries of its list. */
    private static final double FAIR_SHARE = 0.2;
    /** The place that is proposed for it gives it at least this share. */
    private static final double GOOD_SHARE = 0.5;

    void check() {
        if (EventLists.arePlayable(table)) {
            Conditions.allOf(table).forEach(this::checkCondition);
            List<Event> endless = EventLists.announcements(table).stream()
                    .filter(this::repeats)
                    .toList();
            endless.forEach(this::reportRepetition);
            checkChance();
            Reachability.obstacles(table).stream()
                    .filter(obstacle -> isNews(obstacle, endless))
                    .forEach(this::report);
            table.getEvents().stream().filter(event -> !event.isUnlisted()).forEach(this::checkCrowding);
        }
    }

    private boolean canHold(Condition condition) {
        return Situations.canHold(List.of(condition), years);
    }

    private void checkCondition(Condition condition) {
        Span place = Origins.of(condition);
        // A condition that was made in Java has no text.
        String text = place.text().isBlank() ? ConditionsType.literal(condition).spelling() : place.text();
        boolean bareShare =
                Conditions.isChance(condition) && !Ascii.toLowerCase(text).startsWith(Subject.ROLL.getLiteral());
        String shown = bareShare ? "a chance of " + text : Wording.quoted(text);
        if (!canHold(condition)) {
            diagnostics.add(EventCodes.NEVER_HOLDS
                    .at(condition, "no turn ever meets " + (bareShare ? "" : "the condition ") + shown)
                    .note(rangeOf(condition.getSubject())));
        } else if (condition.getSubject() == Subject.MONTH
                && condition.getRelation() == Relation.IS
                && condition.getThreshold().intValue() % 2 == 0) {
            int month = condition.getThreshold().intValue();
            String even = Choice.MONTHS.show(month);
            String odd = Choice.MONTHS.show(month - 1);
            Diagnostic finding = EventCodes.EVEN_MONTH
                    .at(
                            condition,
                            "an event for " + even + " hardly ever happens, because the game's turns skip that month")
                    .note("turns fall in January, March, May and so on, except in the first year of a scenario that"
                            + " begins in another month")
                    .help("take " + odd + ", whose turn covers it");
            diagnostics.add(text.endsWith(even) ? finding.fix(Fix.replacing(place, text.replace(even, odd))) : finding);
        }
    }

    private String rangeOf(Subject subject) {
        return switch (subject) {
            case YEAR -> years.stated() ? "the events are for " + years : "years are whole numbers";
            case MONTH -> "months run from January to December";
            case CITIES -> "a side holds from 0 to 40 cities";
            case REALISM -> "realism is off or on, which are 0 and 1";
            default -> "a roll lies between 0% and 100%, and practically never is one exact number";
        };
    }

    private boolean repeats(Event event) {
        List<Condition> conditions = event.getConditions();
        if (event.isSilent() || Conditions.test(conditions, Subject.ONCE)) {
            return false;
        }
        Situations kinds = Situations.of(conditions, years);
        return new Situations(kinds.years(), Situation.TURNS, kinds.cities(), kinds.realism())
                .all()
                .anyMatch(turn -> turn.odds(conditions) == 1 && turn.next().odds(conditions) == 1);
    }

    private void reportRepetition(Event event) {
        diagnostics.add(EventCodes.ENDLESS_ANNOUNCEMENT
                .at(
                        event,
                        EventRules.title(event)
                                + " is announced turn after turn, and no other event happens in those turns")
                .help("add once, or a condition on the month")
                .stating(MissingStatements.of(List.of(EventSchema.ONCE))));
    }

    private void checkChance() {
        List<String> barren = years.all()
                .filter(year -> !TurnChance.existsIn(table, year))
                .mapToObj(Integer::toString)
                .toList();
        if (EventLists.haveRandomEvents(table)
                && !barren.isEmpty()
                && (years.stated() || barren.size() == years.all().count())) {
            diagnostics.add(EventCodes.NO_CHANCE
                    .at(table, Literals.EVENT_TABLE__CHANCE, "no random event ever happens in " + Wording.allOf(barren))
                    .note("the chance is then 0 or less, at any balance")
                    .help("count from an earlier year, or add an extra_chance"));
        }
    }

    /** Whether no other finding has given the cause. */
    private boolean isNews(UnreachableReason obstacle, List<Event> endless) {
        return switch (obstacle.kind()) {
            case CONDITIONS -> obstacle.event().getConditions().stream().allMatch(this::canHold);
            case NO_WAY_IN ->
                Conditions.allOf(obstacle.culprit().orElseThrow()).stream().allMatch(this::canHold);
            case SHUT_OUT -> !endless.contains(obstacle.culprit().orElseThrow());
            case NO_CHANCE -> false;
            default -> true;
        };
    }

    /** An event that is never reached has a finding of its own. */
    private void checkCrowding(Event event) {
        Optional<Condition> chance =
                event.getConditions().stream().filter(Conditions::isChance).findFirst();
        if (chance.isEmpty()) {
            return;
        }
        EventOdds odds = EventOdds.of(table, event);
        List<Event> ahead = odds.ahead();
        double share = odds.shareGettingPast(ahead, years);
        if (share == 0 || share >= FAIR_SHARE) {
            return;
        }
        int place = ahead.size() - 1;
        while (odds.shareGettingPast(ahead.subList(0, place), years) < GOOD_SHARE) {
            place--;
        }
        Diagnostic finding = EventCodes.CROWDED_OUT
                .at(
                        event,
                        EventRules.title(event) + " has a chance of "
                                + EventOdds.percent(chance.get().getThreshold().doubleValue()) + ", but comes in "
                                + EventOdds.percent(odds.mean(years)) + " of the turns")
                .note("the events ahead of it take " + EventOdds.percent(1 - share)
                        + " of the turns in which the game tries its list")
                .related(Origins.of(ahead.get(place)), ahead.get(place).getName() + " is here");
        diagnostics.add(placedBefore(finding, event, ahead.get(place), ""));
    }

    private void report(UnreachableReason obstacle) {
        Event event = obstacle.event();
        Diagnostic finding =
                EventCodes.NEVER_HAPPENS.at(event, EventRules.title(event) + " never happens: " + obstacle.reason());
        if (obstacle.culprit().isPresent()) {
            Event culprit = obstacle.culprit().get();
            finding = finding.related(Origins.of(culprit), culprit.getName() + " is here");
            finding = obstacle.kind() == UnreachableReason.Kind.SHADOWED
                    ? placedBefore(finding, event, culprit, ", or give that a chance or a condition")
                    : finding;
        }
        diagnostics.add(finding);
    }

    private Diagnostic placedBefore(Diagnostic finding, Event event, Event culprit, String otherwise) {
        String clause = CommonSchema.BEFORE.keyword() + " " + culprit.getName();
        Diagnostic helped = finding.help("place it " + clause + otherwise);
        return written.stream()
                .flatMap(declaration -> declaration.children(EventSchema.EVENT).stream())
                .filter(own -> own.nameText().equals(event.getName()) && !own.isRemoval())
                .findFirst()
                .map(own -> CommonSchema.placementOf(own)
                        .map(stated -> new TextEdit(stated.places().whole(), clause))
                        .orElseGet(() -> new TextEdit(own.shownText().origin().after(), " " + clause)))
                .map(edit -> helped.fix(new Fix("Place it " + clause, List.of(edit))))
                .orElse(helped);
    }
}

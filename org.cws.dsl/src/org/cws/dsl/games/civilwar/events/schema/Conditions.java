package org.cws.dsl.games.civilwar.events.schema;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.cws.dsl.games.civilwar.model.CivilWarFactory;
import org.cws.dsl.games.civilwar.model.Condition;
import org.cws.dsl.games.civilwar.model.Event;
import org.cws.dsl.games.civilwar.model.EventTable;
import org.cws.dsl.games.civilwar.model.Relation;
import org.cws.dsl.games.civilwar.model.Subject;
import org.cws.dsl.text.MoreLists;

/** Makes conditions, and spells them for the file and for a source. */
public final class Conditions {
    static final List<String> SUBJECTS = Lists.transform(Subject.VALUES, Subject::getLiteral);

    private Conditions() {}

    public static Condition of(Subject subject, Relation relation, BigDecimal threshold) {
        Condition condition = CivilWarFactory.eINSTANCE.createCondition();
        condition.setSubject(subject);
        condition.setRelation(relation);
        condition.setThreshold(threshold);
        return condition;
    }

    public static Condition once() {
        return of(Subject.ONCE, Relation.IS, BigDecimal.ZERO);
    }

    /** Whether it is what a source calls a chance. */
    public static boolean isChance(Condition condition) {
        return condition.getSubject() == Subject.ROLL && condition.getRelation() == Relation.AT_MOST;
    }

    public static boolean test(List<Condition> conditions, Subject subject) {
        return conditions.stream().anyMatch(condition -> condition.getSubject() == subject);
    }

    /** An event's own conditions and those of its 'instead'. */
    public static List<Condition> allOf(Event event) {
        return MoreLists.concat(event.getConditions(), event.getInsteadIf());
    }

    public static List<Condition> allOf(EventTable table) {
        return table.getEvents().stream()
                .flatMap(event -> allOf(event).stream())
                .toList();
    }

    /** The chance, then 'once', then the rest. Only the order of the rolls matters to the game, and that stays. */
    public static List<Condition> inOrder(List<Condition> conditions) {
        List<Condition> ordered = new ArrayList<>(conditions);
        for (Subject subject : List.of(Subject.ONCE, Subject.ROLL)) {
            int first = Iterables.indexOf(ordered, condition -> condition.getSubject() == subject);
            if (first >= 0 && (subject == Subject.ONCE || isChance(ordered.get(first)))) {
                ordered.add(0, ordered.remove(first));
            }
        }
        return ordered;
    }

    /** A list as the file holds it. */
    public static String stored(List<Condition> conditions) {
        return conditions.stream().map(Conditions::stored).collect(Collectors.joining(", "));
    }

    private static String stored(Condition condition) {
        return condition.getSubject() == Subject.ONCE
                ? Subject.ONCE.getLiteral()
                : condition.getSubject() + " " + condition.getRelation() + " "
                        + FileNumbers.spell(condition.getThreshold());
    }

    /** A relation's words in a source: a year "is after", and cities "are above". */
    public static String spelling(Relation relation, Subject subject) {
        boolean inTime = subject == Subject.YEAR || subject == Subject.MONTH;
        return (subject == Subject.CITIES ? "are" : "is")
                + switch (relation) {
                    case IS -> "";
                    case ABOVE -> inTime ? " after" : " above";
                    case BELOW -> inTime ? " before" : " below";
                    default -> " " + relation;
                };
    }

    /** The relation that a source means by words such as "is after". Its verb may be left out. */
    static Relation relation(String words) {
        String bare = words.replaceFirst("^(is|are) ?", "");
        return switch (bare) {
            case "" -> Relation.IS;
            case "after" -> Relation.ABOVE;
            case "before" -> Relation.BELOW;
            default -> Relation.get(bare);
        };
    }

    public static String help(Subject subject) {
        return switch (subject) {
            case YEAR -> "The year of the turn.";
            case MONTH -> "The month of the turn. A turn is two months, and each year begins with January.";
            case CITIES -> "How many cities are held by the side that the event favors.";
            case REALISM -> "The game's Realism setting.";
            case ROLL -> "A fresh throw of the dice, from 0% to 100%.";
            case ONCE -> "Met until this event has happened.";
        };
    }
}

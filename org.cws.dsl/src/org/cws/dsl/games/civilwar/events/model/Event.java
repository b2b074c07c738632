package org.cws.dsl.games.civilwar.events.model;

import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cws.dsl.games.civilwar.events.schema.Effect;
import org.cws.dsl.games.civilwar.events.schema.EventSchema;
import org.cws.dsl.games.civilwar.events.values.Condition;
import org.cws.dsl.games.civilwar.events.values.Replacement;
import org.cws.dsl.games.civilwar.events.values.Subject;
import org.cws.dsl.schema.Values;
import org.cws.dsl.text.Sourced;

/**
 * Something that may happen in a turn.
 *
 * @param name what other events call it
 * @param savedName what the file and saved games call it, in lower case
 * @param conditions its chance, its 'once' and its 'if' together, in that order
 * @param whole whether all of it could be read, so that what it lacks is a mistake of its own
 */
public record Event(
        Sourced<String> name,
        Sourced<String> savedName,
        Values values,
        List<Sourced<Condition>> conditions,
        List<Sourced<String>> texts,
        List<Sourced<String>> notes,
        boolean whole) {
    public Event {
        savedName = savedName.map(Ascii::toLowerCase);
        conditions = inOrder(conditions);
    }

    /** Only the order of the rolls matters to the game, so one spelling can stand for all that mean the same. */
    private static List<Sourced<Condition>> inOrder(List<Sourced<Condition>> conditions) {
        List<Sourced<Condition>> ordered = new ArrayList<>(conditions);
        moveAhead(ordered, Subject.ONCE, once -> true);
        moveAhead(ordered, Subject.ROLL, Condition::isChance);
        return List.copyOf(ordered);
    }

    private static void moveAhead(List<Sourced<Condition>> conditions, Subject subject, Predicate<Condition> wanted) {
        IntStream.range(0, conditions.size())
                .filter(index -> conditions.get(index).value().subject() == subject)
                .limit(1)
                .filter(index -> wanted.test(conditions.get(index).value()))
                .findFirst()
                .ifPresent(index -> conditions.add(0, conditions.remove(index)));
    }

    /** "event Loan". */
    public String title() {
        return EventSchema.EVENT.keyword() + " " + name.value();
    }

    public boolean isAnnouncement() {
        return values.isGiven(EventSchema.ANNOUNCEMENT);
    }

    public boolean isListed() {
        return !values.isGiven(EventSchema.UNLISTED);
    }

    public boolean isSilent() {
        return texts.isEmpty();
    }

    /** The number of the side whose list holds it. */
    public Optional<Integer> favors() {
        return values.find(EventSchema.FAVORS).map(Sourced::value);
    }

    /** The number of the side that gets its effect, if it names one. */
    public Optional<Integer> beneficiary() {
        return values.find(EventSchema.FOR).map(Sourced::value);
    }

    public Optional<Effect> effect() {
        return Stream.of(Effect.values())
                .filter(effect -> effect.placeIn(values).isPresent())
                .findFirst();
    }

    public boolean does(Effect effect) {
        return effect.placeIn(values).isPresent();
    }

    public boolean mayBeImpossible() {
        return effect().filter(Effect::mayBeImpossible).isPresent();
    }

    public Optional<Replacement> replacement() {
        return values.find(EventSchema.INSTEAD).map(Sourced::value);
    }

    public List<Sourced<Condition>> replacementConditions() {
        return replacement().map(Replacement::conditions).orElse(List.of());
    }

    /** Its own conditions and those of its replacement. */
    public Stream<Sourced<Condition>> allConditions() {
        return Stream.concat(conditions.stream(), replacementConditions().stream());
    }

    /** The name in its 'then'. */
    public Optional<Sourced<String>> followUp() {
        return values.find(EventSchema.THEN);
    }

    public Optional<String> redraw() {
        return values.find(EventSchema.REDRAW).flatMap(what -> EventSchema.REDRAWS.word(what.value()));
    }

    /** An empty one is none. */
    public Optional<Sourced<String>> outcome() {
        return values.find(EventSchema.OUTCOME).filter(text -> !text.value().isEmpty());
    }
}

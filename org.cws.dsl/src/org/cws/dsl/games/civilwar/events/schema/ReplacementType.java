package org.cws.dsl.games.civilwar.events.schema;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.text.MoreLists;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** A value such as {@code Furloughs if year is 1864}. */
enum ReplacementType implements ConditionalType<Replacement> {
    TYPE;

    @Override
    public Replacement read(Node statement) throws InvalidValue {
        List<Literal> values = statement.values();
        return new Replacement(
                values.get(0).sourcedText(),
                ConditionsType.TYPE.read(statement.withValues(values.subList(1, values.size()))));
    }

    @Override
    public List<Literal> write(Replacement replacement) {
        return MoreLists.concat(
                List.of(Literal.word(replacement.event().value())),
                ConditionsType.TYPE.write(replacement.conditions()));
    }

    @Override
    public String spell(List<Literal> values) {
        return values.isEmpty()
                ? ""
                : values.get(0).spelling() + " if " + ConditionsType.TYPE.spell(values.subList(1, values.size()));
    }

    @Override
    public String describe() {
        return "the name of an event, 'if', and conditions";
    }

    @Override
    public Replacement example() {
        return new Replacement(
                Sourced.of(EventNameType.TYPE.example(), Span.NOWHERE),
                ConditionsType.TYPE.example().subList(0, 1));
    }

    @Override
    public Optional<String> refersTo() {
        return EventNameType.TYPE.refersTo();
    }
}

package org.cws.dsl.games.civilwar.events.schema;

import java.util.List;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.text.MoreLists;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** A value such as {@code Furloughs if year is 1864}. */
final class ReplacementType extends ConditionalType<Replacement> {
    static final ReplacementType TYPE = new ReplacementType();

    private ReplacementType() {
        super(
                "the name of an event, 'if', and conditions",
                new Replacement(
                        Sourced.of(EventNameType.TYPE.example(), Span.NOWHERE),
                        ConditionsType.TYPE.example().subList(0, 1)));
        referTo("event");
    }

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
}

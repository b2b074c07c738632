package org.cws.dsl.edit;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Series;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/**
 * One statement of a list, such as a row of a fire table or one of an event's texts. An inherited row is changed with
 * 'change'. Any other list would replace the whole inherited one, so its statements are changed only where they stand.
 *
 * @param number its place in the list, from 1
 */
record ListedField<T>(Property<T> property, Form form, Node statement, int number) implements Field {
    @Override
    public String title() {
        return property.keyword() + " " + number;
    }

    @Override
    public String help() {
        return property.help();
    }

    @Override
    public String value() {
        return property.type().spell(statement.values());
    }

    @Override
    public List<String> choices() {
        return List.of();
    }

    @Override
    public Optional<String> objection(String typed) {
        String place = statement.valueSpan().fileAndLine();
        if (typed.isBlank()) {
            return Optional.of("To take it away, delete its line, " + place + ".");
        }
        return single().objection(typed)
                .or(() -> isOwn() || isSameRow(wanted(typed))
                        ? Optional.empty()
                        : Optional.of("This is inherited from " + place + ". Make that change there."));
    }

    private boolean isOwn() {
        return form.merged().places().whole().contains(statement.valueSpan());
    }

    /** A row is known by its heading, such as its odds. */
    private boolean isSameRow(Node wanted) {
        return form.section().is(Trait.WHOLE)
                && property.type() instanceof Series row
                && row.heading(statement.values()).isPresent()
                && row.heading(statement.values()).equals(row.heading(wanted.values()));
    }

    private Node wanted(String typed) {
        return property.statement(single().valueOf(typed));
    }

    @Override
    public Change change(String typed) {
        Node wanted = wanted(typed);
        return isOwn()
                ? revision -> revision.restate(statement, wanted)
                : revision -> revision.changeRow(form.blocks().get(0), wanted);
    }

    private PropertyField<T> single() {
        return new PropertyField<>(property, form);
    }
}

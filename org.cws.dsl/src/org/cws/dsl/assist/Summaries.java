package org.cws.dsl.assist;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.printing.SourcePrinter;
import org.cws.dsl.schema.Property;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.PrintHint;
import org.cws.dsl.tree.Trait;

/** Says in a few words what a statement holds and where it comes from. */
public final class Summaries {
    private static final int LONGEST = 60;

    private Summaries() {}

    /** "owner rebel, income 25, port". */
    public static String summary(Node element) {
        Stream<String> properties = element.children().stream()
                .filter(child ->
                        child.member() instanceof Property<?> && !child.member().is(PrintHint.OWN_LINE))
                .filter(child ->
                        !child.member().is(Trait.IN_HEADING) || child.member().is(Trait.IMPLICIT))
                .map(child -> (child.member().keyword() + " " + SourcePrinter.values(child)).strip());
        String all = Stream.concat(element.label().map(Literal::spelling).stream(), properties)
                .collect(Collectors.joining(", "));
        return all.length() > LONGEST ? all.substring(0, LONGEST) + "..." : all;
    }

    /** The default of a property, if it is short and the property is no mere flag. */
    public static <T> Optional<String> byDefault(Property<T> property) {
        return property.defaultValue()
                .filter(value -> !property.type().write(property.example()).isEmpty())
                .map(property.type()::show)
                .filter(text -> text.length() < LONGEST);
    }
}

package org.cws.dsl.ide.reading;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.schema.Property;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** A colour as it is written; ranges show their midpoint. */
public record Swatch(Span span, int red, int green, int blue) {
    /** The sound colours of a source. */
    public static List<Swatch> allIn(ParsedSource source) {
        List<Swatch> swatches = new ArrayList<>();
        source.root().forEach(node -> {
            if (node.member() instanceof Property<?> property
                    && node.values().stream().noneMatch(value -> value.is(Literal.Kind.WORD))) {
                colourOf(property, node)
                        .ifPresent(rgb ->
                                swatches.add(new Swatch(node.valueSpan(), rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF)));
            }
        });
        return swatches;
    }

    private static <T> Optional<Integer> colourOf(Property<T> property, Node statement) {
        return Optional.of(property.read(statement, new Diagnostics()))
                .filter(Sourced::known)
                .flatMap(value -> property.type().swatch(value.value()));
    }

    /** Another colour, in the notation of this one. */
    public String respelt(int otherRed, int otherGreen, int otherBlue) {
        String notation = span.text().startsWith("#") ? "#%02X%02X%02X" : "rgb(%d, %d, %d)";
        return String.format(Locale.ROOT, notation, otherRed, otherGreen, otherBlue);
    }
}

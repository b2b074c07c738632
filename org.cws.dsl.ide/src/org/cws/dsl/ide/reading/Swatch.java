package org.cws.dsl.ide.reading;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.formats.terrain.schema.ColourType;
import org.cws.dsl.formats.terrain.schema.WrittenColour;
import org.cws.dsl.schema.Property;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Literal;

/** A colour as it is written; ranges show their midpoint. */
public record Swatch(Span span, int red, int green, int blue) {
    /** The sound colours of a source. */
    public static List<Swatch> allIn(ParsedSource source) {
        List<Swatch> swatches = new ArrayList<>();
        source.root().forEach(node -> {
            if (node.member() instanceof Property<?> property
                    && property.type() == ColourType.TYPE
                    && node.values().stream().noneMatch(value -> value.is(Literal.Kind.WORD))) {
                Optional.of(property.read(node, new Diagnostics()))
                        .filter(Sourced::known)
                        .map(colour -> ((WrittenColour) colour.value()).range().midpoint())
                        .ifPresent(paint ->
                                swatches.add(new Swatch(node.valueSpan(), paint.red(), paint.green(), paint.blue())));
            }
        });
        return swatches;
    }

    /** Another colour, in the notation of this one. */
    public String respelt(int otherRed, int otherGreen, int otherBlue) {
        return String.format(
                Locale.ROOT,
                span.text().startsWith("#") ? "#%02X%02X%02X" : "rgb(%d, %d, %d)",
                otherRed,
                otherGreen,
                otherBlue);
    }
}

package org.cws.dsl.games.flashpoint.terrain.source;

import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.flashpoint.terrain.colour.ColourRange;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;
import org.cws.dsl.games.flashpoint.terrain.colour.RowColour;
import org.cws.dsl.games.flashpoint.terrain.schema.RowSchema;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainCodes;
import org.cws.dsl.games.flashpoint.terrain.schema.WrittenColour;
import org.cws.dsl.schema.Property;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.tree.Node;

/** Works out a row's paint and range from its color, tolerance and matches. */
record ColourResolver(Node element, Diagnostics diagnostics) {
    /** Its origin is what gives the range: the matches, or else the color. */
    Sourced<RowColour> resolve(Sourced<Integer> usualTolerance) {
        Optional<Sourced<WrittenColour>> colour = read(RowSchema.COLOR, WrittenColour.class);
        Optional<Sourced<WrittenColour>> matches = read(RowSchema.MATCHES, WrittenColour.class);
        Sourced<Integer> tolerance = read(RowSchema.TOLERANCE, Integer.class).orElse(usualTolerance);
        if (colour.isEmpty()) {
            boolean needsNone = element.member() == RowSchema.OTHERWISE || element.member() == RowSchema.SLOPE;
            return new Sourced<>(RowColour.CATCH_ALL, element.head(), needsNone);
        }
        WrittenColour given = colour.get().value();
        if (matches.isPresent()) {
            return matching(colour.get(), matches.get());
        } else if (given.ranged()) {
            return colour.get().map(written -> RowColour.of(written.range()));
        }
        return new Sourced<>(
                RowColour.around(given.range().low(), tolerance.known() ? tolerance.value() : 0),
                colour.get().origin(),
                colour.get().known() && tolerance.known() && !element.damaged());
    }

    private Sourced<RowColour> matching(Sourced<WrittenColour> colour, Sourced<WrittenColour> matches) {
        Rgb paint = colour.value().range().midpoint();
        ColourRange range = matches.value().range();
        boolean known = colour.known() && matches.known();
        if (known && !range.contains(paint)) {
            diagnostics.add(TerrainCodes.PAINT_NOT_MATCHED
                    .at(
                            colour.origin(),
                            element.title() + " is painted " + paint
                                    + ", which it does not match, so the scanner would not know it")
                    .related(matches.origin(), "it matches only these")
                    .help("change one of the two; a variant can say 'remove matches'"));
            known = false;
        }
        return new Sourced<>(
                range.equals(ColourRange.ALL) ? RowColour.CATCH_ALL : new RowColour(paint, range),
                matches.origin(),
                known);
    }

    /** A value outside its range is reported, and not known. */
    private <T> Optional<Sourced<T>> read(String keyword, Class<T> type) {
        for (Node child : element.children()) {
            // A color that only stands for the matches is read, and reported, as that.
            if (child.member().keyword().equals(keyword) && child.member() instanceof Property<?> property) {
                boolean borrowed = RowSchema.COLOR.equals(keyword)
                        && child.places().keyword().text().equals(RowSchema.MATCHES);
                return Optional.of(sound(property, child, borrowed ? new Diagnostics() : diagnostics)
                        .map(type::cast));
            }
        }
        return Optional.empty();
    }

    private static <T> Sourced<T> sound(Property<T> property, Node statement, Diagnostics diagnostics) {
        Sourced<T> value = property.read(statement, diagnostics);
        property.check(value, diagnostics);
        return new Sourced<>(value.value(), value.origin(), property.accepts(value));
    }
}

package org.cws.dsl.draw;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import org.cws.dsl.text.Span;

/** What to draw over a mark while the caret is in one of the places that speak of it. */
public record CaretHighlight(List<Span> places, List<Shape> shapes) {
    /** The length of the shortest of its places that holds the caret. */
    public OptionalInt tightestAround(Path file, int offset) {
        return places.stream()
                .filter(place -> place.touches(offset) && place.path().equals(file))
                .mapToInt(Span::length)
                .min();
    }
}

package org.cws.dsl.tools.draw;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.text.Span;

/**
 * Shapes that stand for one thing.
 *
 * @param tip what hovering shows, or nothing
 * @param source where a click leads
 */
public record Mark(List<Shape> shapes, String tip, Optional<Span> source, Optional<Handle> handle) {
    public static Mark of(List<? extends Shape> shapes) {
        return new Mark(List.copyOf(shapes), "", Optional.empty(), Optional.empty());
    }

    public static Mark of(Shape... shapes) {
        return of(List.of(shapes));
    }

    public Mark about(String text, Span origin) {
        return new Mark(shapes, text, Optional.of(origin).filter(span -> !span.equals(Span.NOWHERE)), handle);
    }

    public Mark draggedBy(Optional<Handle> other) {
        return new Mark(shapes, tip, source, other);
    }

    boolean answers(Point point) {
        return (!tip.isEmpty() || source.isPresent()) && shapes.stream().anyMatch(shape -> shape.isHit(point));
    }
}

package org.cws.dsl.tools.draw;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.cws.dsl.text.Span;

/**
 * Shapes that stand for one thing.
 *
 * @param tip what hovering shows, or nothing
 * @param source where a click leads
 * @param menu its context menu, given the point at which that is opened
 */
public record Mark(
        List<Shape> shapes,
        String tip,
        Optional<Span> source,
        Optional<Handle> handle,
        Optional<Function<Point, List<MenuEntry>>> menu,
        Optional<CaretHighlight> highlight) {
    public static Mark of(List<? extends Shape> shapes) {
        return new Mark(
                List.copyOf(shapes), "", Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
    }

    public static Mark of(Shape... shapes) {
        return of(List.of(shapes));
    }

    public Mark about(String text, Span origin) {
        return new Mark(
                shapes, text, Optional.of(origin).filter(span -> !span.equals(Span.NOWHERE)), handle, menu, highlight);
    }

    public Mark draggedBy(Handle other) {
        return new Mark(shapes, tip, source, Optional.of(other), menu, highlight);
    }

    public Mark withMenu(Function<Point, List<MenuEntry>> entries) {
        return new Mark(shapes, tip, source, handle, Optional.of(entries), highlight);
    }

    public Mark with(CaretHighlight other) {
        return new Mark(shapes, tip, source, handle, menu, Optional.of(other));
    }

    boolean isHit(Point point) {
        return shapes.stream().anyMatch(shape -> shape.isHit(point));
    }
}

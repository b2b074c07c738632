package org.cws.dsl.draw;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.cws.dsl.text.Span;

/**
 * Shapes that stand for one thing.
 *
 * @param tip what hovering shows, or nothing
 * @param source where a double click leads
 * @param menu its context menu, given the point at which that is opened
 * @param steering where a click takes the view of the page's zoomable picture
 */
public record Mark(
        List<Shape> shapes,
        String tip,
        Optional<Span> source,
        Optional<Handle> handle,
        Optional<Function<Point, List<MenuEntry>>> menu,
        Optional<CaretHighlight> highlight,
        Optional<UnaryOperator<Viewpoint>> steering) {
    /** The line around what is selected, or under the caret. */
    public static final Paint SINGLED_OUT = Paint.stroked(Colour.of(0x1E9E4A), 2.2);

    public static Mark of(List<? extends Shape> shapes) {
        return new Mark(
                List.copyOf(shapes),
                "",
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty());
    }

    public static Mark of(Shape... shapes) {
        return of(List.of(shapes));
    }

    /** A cell of a heat map: a text on a ground of some colour. */
    public static Mark tile(Box cell, Colour ground, String text, Font font) {
        return of(
                new Shape.Rectangle(cell, 2, Paint.filled(ground)),
                Shape.Text.fitted(cell.centre(), Shape.Align.MIDDLE, text, font, cell.width()));
    }

    public Mark about(String text, Span origin) {
        return new Mark(
                shapes,
                text,
                Optional.of(origin).filter(span -> !span.equals(Span.NOWHERE)),
                handle,
                menu,
                highlight,
                steering);
    }

    public Mark draggedBy(Handle other) {
        return new Mark(shapes, tip, source, Optional.of(other), menu, highlight, steering);
    }

    public Mark withMenu(Function<Point, List<MenuEntry>> entries) {
        return new Mark(shapes, tip, source, handle, Optional.of(entries), highlight, steering);
    }

    public Mark with(CaretHighlight other) {
        return new Mark(shapes, tip, source, handle, menu, Optional.of(other), steering);
    }

    public Mark steering(String text, UnaryOperator<Viewpoint> move) {
        return new Mark(shapes, text, source, handle, menu, highlight, Optional.of(move));
    }

    /** What to draw over it while it is selected. */
    public List<Shape> outline() {
        return highlight.map(CaretHighlight::shapes).orElseGet(() -> List.of(traced(shapes.get(0))));
    }

    private static Shape traced(Shape shape) {
        if (shape instanceof Shape.Circle circle) {
            return new Shape.Circle(circle.centre(), circle.radius(), SINGLED_OUT);
        } else if (shape instanceof Shape.Polyline line) {
            return new Shape.Polyline(line.points(), line.closed(), SINGLED_OUT);
        } else if (shape instanceof Shape.Rectangle rectangle) {
            return new Shape.Rectangle(rectangle.box(), rectangle.radius(), SINGLED_OUT);
        }
        Box box = ((Shape.Text) shape).box();
        return new Shape.Rectangle(box.grown(2), 0, SINGLED_OUT);
    }

    boolean isHit(Point point) {
        return shapes.stream().anyMatch(shape -> shape.isHit(point));
    }
}

package org.cws.dsl.draw;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.edit.Change;

/** Lets a mark be dragged, and turns the place where it is dropped into a change of the declaration that is shown. */
public interface Handle {
    /**
     * What letting go would do.
     *
     * @param ghost what to draw over the picture meanwhile
     * @param change nothing where the mark cannot go
     */
    record Drop(List<Shape> ghost, Optional<Change> change) {}

    /** Where the mark is. */
    Point at();

    /** What a drag does, in a sentence. */
    String hint();

    /** The mark has been dragged to a point, and the mouse, which may hold it off its centre, to another. */
    Drop dropAt(Point point, Point mouse);
}

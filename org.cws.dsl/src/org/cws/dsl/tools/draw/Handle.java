package org.cws.dsl.tools.draw;

import java.util.List;
import org.cws.dsl.text.TextEdit;

/** Lets a mark be dragged, and turns the place where it is dropped into an edit of the source. */
public interface Handle {
    /**
     * What letting go would do.
     *
     * @param at where the mark would be, after rounding and keeping within bounds
     * @param ghost what to draw over the picture meanwhile
     */
    record Drop(Point at, List<Shape> ghost, TextEdit edit) {}

    /** Where the mark is. */
    Point at();

    /** Tells the user that such marks can be dragged, in a sentence. */
    String hint();

    /** What a drag changes, in a sentence. */
    String effect();

    Drop dropAt(Point point);
}

package org.cws.dsl.tools.draw;

import java.util.List;
import java.util.Optional;

/** Marks that are laid out, from back to front. A unit is a CSS pixel at natural size. */
public record Picture(double width, double height, List<Mark> marks) {
    /** The width of one column of a page. */
    public static final double NARROW = 330;
    /** The width of two columns and what lies between them. */
    public static final double WIDE = 2 * NARROW + 2 * Panel.PADDING + Panel.GAP;

    /** The foremost mark at a point that has a tip or a source. */
    public Optional<Mark> markAt(Point point) {
        for (int i = marks.size() - 1; i >= 0; i--) {
            if (marks.get(i).answers(point)) {
                return Optional.of(marks.get(i));
            }
        }
        return Optional.empty();
    }
}

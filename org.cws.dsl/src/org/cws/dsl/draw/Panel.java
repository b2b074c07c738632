package org.cws.dsl.draw;

import com.google.common.base.Suppliers;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A picture under a heading.
 *
 * @param notes how to read it, and what its figures assume
 * @param alternative another way to show the same
 */
public record Panel(String title, Picture picture, List<String> notes, Optional<Alternative> alternative) {
    /** A view has a switch with this title. The panel is drawn when it is first wanted. */
    public record Alternative(String title, Supplier<Panel> panel) {}

    public static final double PADDING = 14;
    public static final double GAP = 14;

    public Panel(String title, Picture picture, String... notes) {
        this(title, picture, List.of(notes));
    }

    public Panel(String title, Picture picture, List<String> notes) {
        this(title, picture, notes, Optional.empty());
    }

    public Panel or(String switchTitle, Supplier<Panel> other) {
        return new Panel(
                title, picture, notes, Optional.of(new Alternative(switchTitle, Suppliers.memoize(other::get))));
    }

    public boolean isWide() {
        return picture.width() > Picture.NARROW;
    }
}

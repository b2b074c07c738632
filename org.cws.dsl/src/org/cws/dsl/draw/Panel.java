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
 * @param mostZoom how many times a view may magnify it; a page has at most one panel with more than 1
 * @param layers the pictures that a view offers in its place, of the same size
 * @param narrow the same facts set in one column, for a view in which the picture would be too small to read
 */
public record Panel(
        String title,
        Picture picture,
        List<String> notes,
        Optional<Alternative> alternative,
        double mostZoom,
        List<Layer> layers,
        Optional<Supplier<Picture>> narrow) {
    /** A view has a switch with this title. The panel is drawn when it is first wanted. */
    public record Alternative(String title, Supplier<Panel> panel) {}

    /** One of a panel's pictures, with its key. */
    public record Layer(String title, Picture picture, Supplier<List<Swatch>> key) {}

    /** An entry of a key. */
    public record Swatch(Colour colour, String text) {}

    public static final double PADDING = 14;
    public static final double GAP = 14;

    public Panel(String title, Picture picture, String... notes) {
        this(title, picture, List.of(notes));
    }

    public Panel(String title, Picture picture, List<String> notes) {
        this(title, picture, notes, Optional.empty(), 1, List.of(), Optional.empty());
    }

    public Panel or(String switchTitle, Supplier<Panel> other) {
        return new Panel(
                title,
                picture,
                notes,
                Optional.of(new Alternative(switchTitle, Suppliers.memoize(other::get))),
                mostZoom,
                layers,
                narrow);
    }

    public Panel zoomable(double most) {
        return zoomable(most, List.of());
    }

    public Panel zoomable(double most, List<Layer> offered) {
        return new Panel(title, picture, notes, alternative, most, offered, narrow);
    }

    /** The narrow picture is drawn when it is first wanted. */
    public Panel whenNarrow(Supplier<Picture> column) {
        return new Panel(
                title, picture, notes, alternative, mostZoom, layers, Optional.of(Suppliers.memoize(column::get)));
    }

    public boolean isZoomable() {
        return mostZoom > 1;
    }

    public boolean isWide() {
        return picture.width() > Picture.NARROW;
    }
}

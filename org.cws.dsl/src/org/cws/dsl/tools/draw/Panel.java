package org.cws.dsl.tools.draw;

import java.util.List;

/**
 * A picture under a heading.
 *
 * @param notes how to read it, and what its figures assume
 */
public record Panel(String title, Picture picture, List<String> notes) {
    public static final double PADDING = 14;
    public static final double GAP = 14;

    public Panel(String title, Picture picture, String... notes) {
        this(title, picture, List.of(notes));
    }

    public boolean isWide() {
        return picture.width() > Picture.NARROW;
    }
}

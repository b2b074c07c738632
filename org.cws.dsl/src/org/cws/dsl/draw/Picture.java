package org.cws.dsl.draw;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Marks that are laid out, from back to front. A unit is a CSS pixel at natural size. */
public record Picture(double width, double height, List<Mark> marks, Optional<Scene> scene) {
    /** The width of one column of a page. */
    public static final double NARROW = 330;
    /** The width of two columns and what lies between them. */
    public static final double WIDE = 2 * NARROW + 2 * Panel.PADDING + Panel.GAP;

    public Picture(double width, double height, List<Mark> marks) {
        this(width, height, marks, Optional.empty());
    }

    /** The foremost mark at a point that has a tip or a source. */
    public Optional<Mark> markAt(Point point) {
        return foremost(point, mark -> !mark.tip().isEmpty() || mark.source().isPresent());
    }

    /** The context menu of the foremost mark at a point that has one. */
    public Optional<List<MenuEntry>> menuAt(Point point) {
        return foremost(point, mark -> mark.menu().isPresent())
                .flatMap(Mark::menu)
                .map(menu -> menu.apply(point));
    }

    private Optional<Mark> foremost(Point point, Predicate<Mark> wanted) {
        return Lists.reverse(marks).stream()
                .filter(wanted)
                .filter(mark -> mark.isHit(point))
                .findFirst()
                .or(() -> scene.flatMap(ground -> ground.markAt(point)).filter(wanted));
    }
}

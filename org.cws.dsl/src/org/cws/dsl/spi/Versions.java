package org.cws.dsl.spi;

import java.util.List;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.tree.StatementPair;

/**
 * Two definitions of a kind that a report compares.
 *
 * @param beforeName with {@code afterName}, what the page calls them; the two differ
 * @param statements all that they say, side by side
 * @param <D> the definition
 */
public record Versions<D>(D before, String beforeName, D after, String afterName, StatementPair statements) {
    /** Both panels, each under its definition's name; or one, if they look the same. */
    public List<Panel> sideBySide(Panel earlier, Panel later) {
        return shapes(earlier).equals(shapes(later))
                ? List.of(later)
                : List.of(named(earlier, beforeName), named(later, afterName));
    }

    private static List<List<Shape>> shapes(Panel panel) {
        return panel.picture().marks().stream().map(Mark::shapes).toList();
    }

    private static Panel named(Panel panel, String name) {
        return new Panel(panel.title() + ": " + name, panel.picture(), panel.notes());
    }
}

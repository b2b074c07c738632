package org.cws.dsl.spi;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.sheet.Cell;
import org.cws.dsl.sheet.PlacedSheet;
import org.cws.dsl.sheet.SheetFile;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;

/**
 * How a format's lists go to a spreadsheet and come back.
 *
 * @param <D> the definition
 */
public interface SheetExchange<D> extends SheetFile.HeaderFinder {
    /**
     * What some sheets say. Each statement that comes from a cell has that cell's place.
     *
     * @param declarations with a base, the last is to extend it, and restates in full each list that the sheets touch
     * @param startsAfresh whether so little of the base is left that its differences would be no help to a reader
     */
    record Reading(List<Node> declarations, boolean startsAfresh) {}

    /** The header that a sheet needs, in words that complete "it needs ...". */
    String describeHeader();

    /** The sheets by their names, each with its header first. */
    Map<String, List<List<Cell>>> tables(D definition);

    /** Reads sheets that have a header, into declarations that are named after the name. */
    Reading read(List<PlacedSheet> sheets, Optional<D> base, String name, Diagnostics diagnostics);

    /** The statements that a sheet with a header stands for in a block; none if it has no place there. */
    List<Node> statements(PlacedSheet sheet, Member block, Diagnostics diagnostics);
}

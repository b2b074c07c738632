package org.cws.dsl.tools.listing;

import java.util.List;
import java.util.Optional;

/**
 * Every value of a definition, for the part of a report that follows the pictures.
 *
 * @param base the name of the definition that it is compared with
 * @param name its own name, which differs from the base's
 * @param introduction the notes on the declarations that it extends
 * @param moves the elements that have changed their order, each in a phrase
 */
public record Listing(
        Optional<String> base,
        String name,
        List<ValueTable.Note> introduction,
        List<ValueTable> tables,
        List<String> moves) {
    public static final Listing EMPTY = new Listing(Optional.empty(), "", List.of(), List.of(), List.of());

    public long changes() {
        return tables.stream().mapToLong(ValueTable::changes).sum() + moves.size();
    }
}

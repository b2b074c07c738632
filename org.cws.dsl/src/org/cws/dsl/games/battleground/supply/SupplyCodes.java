package org.cws.dsl.games.battleground.supply;

import org.cws.dsl.diagnostic.Catalog;
import org.cws.dsl.diagnostic.Code;

/** The diagnostics of ammunition scales, which users find among those of the parameter tables. */
final class SupplyCodes {
    static final Catalog ALL = new Catalog("Parameter tables");

    static final Code MISSED_DIVISION = ALL.doubt(
            "missed-division",
            "A variant changes a division only under its exact name. This one differs in spaces or marks, so the corps has both. Spell it like the inherited one, or give a new division a name less like it.");
    static final Code EMPTY_WAGON = ALL.warning(
            "empty-wagon",
            "The corps has fewer points than the stated number of wagons, so some carry nothing. State fewer wagons, or leave the number out.");

    private SupplyCodes() {}
}

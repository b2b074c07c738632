package org.cws.dsl.games.battleground.supply;

import org.cws.dsl.compiler.NearNames;
import org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals;
import org.cws.dsl.schema.Amount;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.tree.PrintHint;
import org.cws.dsl.tree.Trait;

/** Describes the ammunition scale of a corps. */
public final class SupplySchema {
    private static final int MOST = 999;

    public static final Property<Integer> BATTALIONS = new Property<>(
                    "size",
                    Amount.of("battalions"),
                    "The division's infantry. Each two battalions earn a point of ammunition, and so does an odd one.")
            .within(0, MOST, "")
            .required(12)
            .with(Trait.IMPLICIT, Trait.IN_HEADING)
            .boundTo(Literals.DIVISION__BATTALIONS);
    public static final Section DIVISION = new Section(
                    "division", "A division of the corps, whose own wagon carries its points.", BATTALIONS)
            .with(Trait.NAMED, Trait.BODY_OPTIONAL, Trait.REQUIRED)
            .printed(PrintHint.ALIGNED);
    public static final Property<Integer> WAGONS = new Property<>(
                    Literals.SUPPLY__WAGONS,
                    Amount.PLAIN,
                    "How many wagons share the corps' points evenly. Left out, it is the fewest that carry at most 6 points each.")
            .within(1, MOST, "")
            .typically(4);
    public static final Section SUPPLY = new Section(
                    "supply",
                    "Works out the infantry ammunition of a corps, for the wagons in an order of battle. It builds "
                            + "supply.csv.",
                    DIVISION,
                    WAGONS)
            .with(Trait.NAMED, Trait.LABELLED)
            .mergedBy(NearNames.byLabel(SupplyCodes.MISSED_DIVISION));

    private SupplySchema() {}
}

package org.cws.dsl.pdt.rules;

import java.util.List;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.pdt.PdtCodes;
import org.cws.dsl.pdt.model.Arm;
import org.cws.dsl.pdt.model.Ground;
import org.cws.dsl.pdt.model.Mover;
import org.cws.dsl.pdt.model.ParameterTable;
import org.cws.dsl.pdt.schema.CostSchema;
import org.cws.dsl.pdt.schema.UnitSchema;
import org.cws.dsl.schema.Property;
import org.cws.dsl.text.Sourced;

/** Warns of moves that can never be paid for, and of roads that slow units down. */
record MovementRules(ParameterTable table, Diagnostics diagnostics) {
    private static final List<Ground> ROADS = List.of(Ground.PATH, Ground.ROAD, Ground.PIKE);

    void check() {
        for (Mover mover : Mover.values()) {
            for (Ground ground : Ground.values()) {
                if (isPrice(ground, mover)) {
                    checkAffordable(
                            table.cost(ground, mover),
                            mover.arm(),
                            ground.word(),
                            mover.phrase(),
                            "pay for it, it can never " + verb(ground));
                }
            }
            ROADS.stream()
                    .filter(road -> isPrice(road, mover) && isPrice(Ground.CLEAR, mover))
                    .forEach(road -> checkRoad(road, mover));
        }
        for (Arm arm : Arm.FACING) {
            checkManoeuvre(UnitSchema.TURNING_COSTS.get(arm.ordinal()), arm, "turning");
            checkManoeuvre(UnitSchema.ABOUT_FACE_COSTS.get(arm.ordinal()), arm, "an about-face");
        }
        checkManoeuvre(UnitSchema.REARWARD, Arm.INFANTRY, "a rearward step");
    }

    private boolean isPrice(Ground ground, Mover mover) {
        return table.grounds().get(ground).isSound(CostSchema.cost(mover))
                && table.cost(ground, mover).value() != ParameterTable.FORBIDDEN;
    }

    private static String verb(Ground ground) {
        if (ground.isTerrain()) {
            return "enter such a hex, except by road";
        }
        return ground == Ground.UPHILL ? "climb" : ground.isRoute() ? "use it" : "cross it";
    }

    private void checkManoeuvre(Property<Integer> cost, Arm arm, String move) {
        if (table.isSound(cost)) {
            checkAffordable(table.get(cost), arm, move, arm.word(), "pay for it, it can never do so");
        }
    }

    private void checkAffordable(Sourced<Integer> cost, Arm arm, String move, String unit, String consequence) {
        Sourced<Integer> allowance = table.allowance(arm);
        if (table.isSound(UnitSchema.allowance(arm)) && cost.value() > allowance.value()) {
            diagnostics.add(PdtCodes.COST_ABOVE_ALLOWANCE
                    .at(
                            cost.origin(),
                            move + " costs " + unit + " " + cost + ", more than its allowance of " + allowance)
                    .related(allowance.origin(), "the allowance is here")
                    .note("since a whole turn does not " + consequence));
        }
    }

    private void checkRoad(Ground road, Mover mover) {
        Sourced<Integer> cost = table.cost(road, mover);
        Sourced<Integer> clear = table.cost(Ground.CLEAR, mover);
        if (cost.value() > clear.value()) {
            diagnostics.add(PdtCodes.DEAR_ROAD
                    .at(
                            cost.origin(),
                            "a " + road.word() + " costs " + mover.phrase() + " " + cost + ", more than the " + clear
                                    + " of clear terrain")
                    .related(clear.origin(), "clear terrain is here"));
        }
    }
}

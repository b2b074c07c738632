package org.cws.dsl.games.battleground.table.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.battleground.model.Ground;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.table.schema.Arm;
import org.cws.dsl.games.battleground.table.schema.CostSchema;
import org.cws.dsl.games.battleground.table.schema.Grounds;
import org.cws.dsl.games.battleground.table.schema.Mover;
import org.cws.dsl.games.battleground.table.schema.PdtCodes;
import org.cws.dsl.games.battleground.table.schema.UnitSchema;
import org.cws.dsl.schema.Property;
import org.cws.dsl.text.MoreLists;
import org.cws.dsl.text.Sourced;
import org.eclipse.emf.ecore.EObject;

/** Warns of moves that can never be paid for, and of roads that slow units down. */
record MovementRules(ParameterTable table, Diagnostics diagnostics) {
    private static final List<Ground> ROADS = List.of(Ground.PATH, Ground.ROAD, Ground.PIKE);

    /** With more costs than this above one allowance, the allowance is the likelier mistake. */
    private static final int MOST_SINGLE_WARNINGS = 5;

    void check() {
        List<Diagnostic> found = new ArrayList<>();
        Stream.of(Arm.values())
                .filter(arm -> UnitSchema.allowance(arm).isSoundIn(table.getAllowance()))
                .forEach(arm -> found.addAll(unaffordable(arm)));
        for (Mover mover : Mover.values()) {
            ROADS.forEach(road -> dearRoad(road, mover).ifPresent(found::add));
        }
        diagnostics.addAll(onePerPlace(found));
    }

    /** One 'scale' sets many costs. */
    private static List<Diagnostic> onePerPlace(List<Diagnostic> found) {
        return MoreLists.grouped(found, warning -> List.of(warning.code(), warning.span())).values().stream()
                .map(alike -> alike.size() == 1
                        ? alike.get(0)
                        : alike.get(0).pointer("other costs that this sets are too high as well"))
                .toList();
    }

    private Optional<Sourced<Integer>> price(Ground ground, Mover mover) {
        return Optional.of(CostSchema.costIn(table, ground, mover))
                .filter(cost -> CostSchema.cost(mover).accepts(cost) && cost.value() != CostSchema.FORBIDDEN);
    }

    private List<Diagnostic> unaffordable(Arm arm) {
        List<Diagnostic> found = new ArrayList<>();
        for (Mover mover : Stream.of(Mover.values())
                .filter(candidate -> candidate.arm() == arm)
                .toList()) {
            for (Ground ground : Ground.values()) {
                price(ground, mover)
                        .flatMap(cost ->
                                above(cost, arm, "for " + mover.phrase() + ", " + ground.getLiteral(), verb(ground)))
                        .ifPresent(found::add);
            }
        }
        if (Arm.FACING.contains(arm)) {
            manoeuvre(table.getTurning(), UnitSchema.TURNING_COSTS.get(arm.ordinal()), arm, "turning")
                    .ifPresent(found::add);
            manoeuvre(table.getAboutFace(), UnitSchema.ABOUT_FACE_COSTS.get(arm.ordinal()), arm, "an about-face")
                    .ifPresent(found::add);
        }
        if (arm == Arm.INFANTRY) {
            manoeuvre(table, UnitSchema.REARWARD, arm, "a rearward step").ifPresent(found::add);
        }
        if (onePerPlace(found).size() <= MOST_SINGLE_WARNINGS) {
            return found;
        }
        Sourced<Integer> allowance = UnitSchema.allowanceIn(table, arm);
        return List.of(PdtCodes.COST_ABOVE_ALLOWANCE
                .at(
                        allowance.origin(),
                        "the " + arm.word() + " allowance of " + allowance + " is below " + found.size()
                                + " of the costs that it has to pay, so those moves can never be made")
                .related(found.get(0).span(), "the first is here"));
    }

    private static String verb(Ground ground) {
        if (Grounds.isTerrain(ground)) {
            return "enter such a hex, except by road";
        }
        return ground == Ground.UPHILL ? "climb" : Grounds.isRoute(ground) ? "use it" : "cross it";
    }

    private Optional<Diagnostic> manoeuvre(EObject holder, Property<Integer> cost, Arm arm, String move) {
        return cost.isSoundIn(holder)
                ? above(cost.of(holder), arm, "for " + arm.word() + ", " + move, "do so")
                : Optional.empty();
    }

    private Optional<Diagnostic> above(Sourced<Integer> cost, Arm arm, String move, String verb) {
        Sourced<Integer> allowance = UnitSchema.allowanceIn(table, arm);
        if (cost.value() <= allowance.value()) {
            return Optional.empty();
        }
        return Optional.of(PdtCodes.COST_ABOVE_ALLOWANCE
                .at(
                        cost.origin(),
                        move + " costs " + cost + ", more than its allowance of " + allowance + ", so it can never "
                                + verb)
                .related(allowance.origin(), "the allowance is here"));
    }

    private Optional<Diagnostic> dearRoad(Ground road, Mover mover) {
        return price(road, mover).flatMap(cost -> price(Ground.CLEAR, mover)
                .filter(clear -> cost.value() > clear.value())
                .map(clear -> PdtCodes.DEAR_ROAD
                        .at(
                                cost.origin(),
                                "for " + mover.phrase() + ", a " + road.getLiteral() + " costs " + cost
                                        + ", more than the " + clear + " of clear terrain, so it slows the march")
                        .related(clear.origin(), "clear terrain is here")));
    }
}

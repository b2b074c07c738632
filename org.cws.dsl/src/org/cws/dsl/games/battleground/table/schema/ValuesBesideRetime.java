package org.cws.dsl.games.battleground.table.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.tree.Node;

/** Finds a cost or a chance beside a 'retime' that seems to count out of the allowance or the base from before it. */
record ValuesBesideRetime(Node inherited, Node retimed, Node body) {
    /** One is enough, since the author then knows. */
    Optional<Diagnostic> firstSuspect() {
        List<Optional<Diagnostic>> found = new ArrayList<>();
        for (Section costs : CostSchema.TABLES) {
            for (Node row :
                    costs.merging().expand(body.block(costs), new Diagnostics()).children()) {
                for (Mover mover : Mover.values()) {
                    found.add(cost(row, retimed.block(costs).block(row.member()), CostSchema.cost(mover), mover.arm()));
                }
            }
        }
        for (Arm arm : Arm.FACING) {
            found.add(cost(
                    body.block(UnitSchema.TURNING),
                    retimed.block(UnitSchema.TURNING),
                    UnitSchema.TURNING_COSTS.get(arm.ordinal()),
                    arm));
            found.add(cost(
                    body.block(UnitSchema.ABOUT_FACE),
                    retimed.block(UnitSchema.ABOUT_FACE),
                    UnitSchema.ABOUT_FACE_COSTS.get(arm.ordinal()),
                    arm));
        }
        found.add(cost(body, retimed, UnitSchema.REARWARD, Arm.INFANTRY));
        for (Node own : body.children(NationSchema.NATION)) {
            for (Node nation : retimed.children(NationSchema.NATION)) {
                if (nation.key().equals(own.key())) {
                    found.add(suspect(
                            own,
                            nation,
                            NationSchema.AMMUNITION_LOSS,
                            NationSchema.CHANCE_BASE,
                            NationSchema.AMMUNITION_BASE));
                    NationSchema.LEADER_LOSSES.forEach(chance -> found.add(
                            suspect(own, nation, chance, NationSchema.CHANCE_BASE, NationSchema.LEADER_BASE)));
                }
            }
        }
        return found.stream().flatMap(Optional::stream).findFirst();
    }

    private Optional<Diagnostic> cost(Node own, Node converted, Property<Integer> cost, Arm arm) {
        return suspect(own, converted, cost, UnitSchema.ALLOWANCE, UnitSchema.allowance(arm));
    }

    /** It is below half of what 'retime' chose, and the whole that it is a part of has at least doubled. */
    private Optional<Diagnostic> suspect(
            Node own, Node converted, Property<Integer> part, Section wholes, Property<Integer> whole) {
        int stated = TableNumbers.soundIn(own, part).orElse(0);
        int chosen = TableNumbers.soundIn(converted, part).orElse(0);
        int before = TableNumbers.soundIn(inherited.block(wholes), whole).orElse(0);
        int after = TableNumbers.soundIn(retimed.block(wholes), whole).orElse(0);
        if (stated == 0
                || stated > before
                || 2 * stated >= chosen
                || after < 2 * before
                || body.block(wholes).child(whole).isPresent()) {
            return Optional.empty();
        }
        return Optional.of(PdtCodes.VALUE_BEFORE_RETIME
                .at(
                        own.child(part).orElseThrow().valueSpan(),
                        "after 'retime', this " + stated + " counts out of " + after + ", not out of " + before
                                + ", so it is probably too low")
                .pointer("without it, the value would be " + chosen)
                .help("restate it out of " + after + ", or move it to a table that this one extends"));
    }
}

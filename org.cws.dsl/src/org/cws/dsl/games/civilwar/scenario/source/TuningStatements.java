package org.cws.dsl.games.civilwar.scenario.source;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.scenario.model.Tuning;
import org.cws.dsl.games.civilwar.scenario.schema.Knob;
import org.cws.dsl.games.civilwar.scenario.schema.KnobType;
import org.cws.dsl.games.civilwar.scenario.schema.Knobs;
import org.cws.dsl.games.civilwar.scenario.schema.TuningSchema;
import org.cws.dsl.schema.Values;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** Converts between tuning and the block that says it. */
public final class TuningStatements {
    private TuningStatements() {}

    /** The meaning of a merged block or declaration. */
    public static Tuning resolve(Node merged, Diagnostics diagnostics) {
        return new Tuning(
                Values.read(merged, diagnostics),
                merged.children(TuningSchema.OTHER_KNOB).stream()
                        .map(other -> new Tuning.OtherKnob(
                                other.name().orElseThrow().sourcedText(),
                                Values.read(other, diagnostics)
                                        .get(TuningSchema.VALUE)
                                        .map(KnobType::plain)))
                        .toList());
    }

    /** A scenario's block. An explicit one also has the knobs that are left alone, with their defaults. */
    public static Node print(Tuning tuning, boolean explicit) {
        List<Node> statements = new ArrayList<>();
        for (Knob knob : explicit ? Knobs.ALL : tuning.stated()) {
            statements.add(knob.property().statement(tuning.get(knob).value()));
        }
        for (Tuning.OtherKnob other : tuning.others()) {
            statements.add(Node.of(
                            TuningSchema.OTHER_KNOB,
                            List.of(TuningSchema.VALUE.statement(other.value().value())))
                    .withName(Literal.text(other.name().value())));
        }
        return Node.of(TuningSchema.SCENARIO_TUNING, statements);
    }
}

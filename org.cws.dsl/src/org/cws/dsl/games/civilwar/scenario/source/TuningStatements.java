package org.cws.dsl.games.civilwar.scenario.source;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.model.CivilWarFactory;
import org.cws.dsl.games.civilwar.model.KnobValue;
import org.cws.dsl.games.civilwar.model.Tuning;
import org.cws.dsl.games.civilwar.scenario.schema.Knob;
import org.cws.dsl.games.civilwar.scenario.schema.Knobs;
import org.cws.dsl.games.civilwar.scenario.schema.TuningSchema;
import org.cws.dsl.games.civilwar.scenario.tuning.Tunings;
import org.cws.dsl.schema.ModelBinding;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** Converts between a tuning and its block. */
public final class TuningStatements {
    private TuningStatements() {}

    /** The meaning of a merged block or declaration. */
    public static Tuning resolve(Node merged, Diagnostics diagnostics) {
        Tuning tuning = ModelBinding.resolve(merged, CivilWarFactory.eINSTANCE.createTuning(), diagnostics);
        for (Node statement : merged.children()) {
            if (statement.member() == TuningSchema.OTHER_KNOB) {
                KnobValue other =
                        ModelBinding.resolve(statement, CivilWarFactory.eINSTANCE.createKnobValue(), diagnostics);
                Tunings.add(tuning, statement.name().orElseThrow().sourcedText(), TuningSchema.VALUE.of(other));
            } else {
                Knob knob = Knobs.named(statement.member().keyword());
                Tunings.add(
                        tuning,
                        Sourced.of(knob.name(), statement.head()),
                        knob.property().read(statement, diagnostics));
            }
        }
        return tuning;
    }

    /** A scenario's block. An explicit one also has the knobs that are left alone, with their defaults. */
    public static Node print(Tuning tuning, boolean explicit) {
        List<Node> statements = new ArrayList<>();
        for (Knob knob : explicit ? Knobs.ALL : Tunings.stated(tuning)) {
            statements.add(knob.property().statement(Tunings.get(tuning, knob).value()));
        }
        for (KnobValue other : Tunings.others(tuning)) {
            statements.add(Node.of(TuningSchema.OTHER_KNOB, List.of(TuningSchema.VALUE.statement(other.getValue())))
                    .withName(Literal.text(other.getName())));
        }
        return Node.of(TuningSchema.SCENARIO_TUNING, statements);
    }
}

package org.cws.dsl.games.civilwar.scenario.rules;

import java.util.List;
import java.util.regex.Pattern;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.scenario.model.Tuning;
import org.cws.dsl.games.civilwar.scenario.schema.Knob;
import org.cws.dsl.games.civilwar.scenario.schema.Knobs;
import org.cws.dsl.games.civilwar.scenario.schema.TuningCodes;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Spelling;
import org.cws.dsl.text.Wording;

/** Guarantees that version 1.7 accepts a tuning, whatever the scenario. */
public final class KnobRules {
    private static final Pattern NAME = Pattern.compile("[a-z][a-z0-9_]*");

    private KnobRules() {}

    public static void check(Tuning tuning, Diagnostics diagnostics) {
        tuning.values().check(diagnostics);
        tuning.others().forEach(other -> diagnostics.add(unknown(other.name())));
        if (!tuning.changed().isEmpty()) {
            new KnobRelations(tuning, diagnostics).check();
        }
    }

    private static Diagnostic unknown(Sourced<String> name) {
        String quoted = Wording.quoted(name.value());
        Diagnostic finding = NAME.matcher(name.value()).matches()
                ? TuningCodes.UNKNOWN_KNOB
                        .at(name.origin(), quoted + " is not among the known knobs")
                        .note("a build of version 1.7 that lacks it stops with a message")
                : TuningCodes.KNOB_NAME
                        .at(name.origin(), quoted + " cannot be the name of a knob")
                        .pointer("allowed: a letter, then letters, digits and _")
                        .note("version 1.7 stops with a message");
        List<String> names = Knobs.ALL.stream().map(Knob::name).toList();
        return Spelling.nearest(name.value(), names)
                .map(meant -> finding.help("did you mean '" + meant + "'?"))
                .orElse(finding);
    }
}

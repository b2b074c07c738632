package org.cws.dsl.games.civilwar.scenario.rules;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.KNOB_VALUE__NAME;

import java.util.List;
import java.util.regex.Pattern;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.model.KnobValue;
import org.cws.dsl.games.civilwar.model.Tuning;
import org.cws.dsl.games.civilwar.scenario.schema.Knob;
import org.cws.dsl.games.civilwar.scenario.schema.Knobs;
import org.cws.dsl.games.civilwar.scenario.schema.TuningCodes;
import org.cws.dsl.games.civilwar.scenario.tuning.Tunings;
import org.cws.dsl.text.Spelling;
import org.cws.dsl.text.Wording;

/** Guarantees that version 1.7 accepts a tuning, whatever the scenario. */
public final class KnobRules {
    private static final Pattern NAME = Pattern.compile("[a-z][a-z0-9_]*");

    private KnobRules() {}

    public static void check(Tuning tuning, Diagnostics diagnostics) {
        checkRanges(tuning, diagnostics);
        Tunings.others(tuning).forEach(other -> diagnostics.add(unknown(other)));
        if (!Tunings.changed(tuning).isEmpty()) {
            new KnobRelations(tuning, diagnostics).check();
        }
    }

    public static void checkRanges(Tuning tuning, Diagnostics diagnostics) {
        Tunings.stated(tuning).forEach(knob -> knob.property().check(Tunings.get(tuning, knob), diagnostics));
    }

    private static Diagnostic unknown(KnobValue other) {
        String quoted = Wording.quoted(other.getName());
        Diagnostic finding = NAME.matcher(other.getName()).matches()
                ? TuningCodes.UNKNOWN_KNOB
                        .at(
                                other,
                                KNOB_VALUE__NAME,
                                quoted + " is no known tuning setting, so version 1.7 may stop on it")
                        .note("the game stops with a message on a setting that it does not have")
                : TuningCodes.KNOB_NAME
                        .at(
                                other,
                                KNOB_VALUE__NAME,
                                "version 1.7 stops on " + quoted + ", which cannot be the name of a setting")
                        .pointer("allowed: a letter, then letters, digits and _");
        List<String> names = Knobs.ALL.stream().map(Knob::name).toList();
        return Spelling.nearest(other.getName(), names)
                .map(meant -> finding.help("did you mean '" + meant + "'?"))
                .orElse(finding);
    }
}

package org.cws.dsl.games.civilwar.scenario.rules;

import java.util.List;
import java.util.function.BiConsumer;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.scenario.tuning.Tunings;

/** Applies rules that rest on knobs. One source serves the games that read tuning and those that ignore it, so it must suit both. */
record TunedAndUntuned(Scenario scenario, Diagnostics diagnostics) {
    private static final String UNTUNED =
            "the DOS game and version 1.6 ignore your tuning, so this check uses the usual numbers";

    /** The first rules hold with and without tuning, the second only without. */
    void check(BiConsumer<Scenario, Diagnostics> everywhere, BiConsumer<Scenario, Diagnostics> untunedOnly) {
        boolean tuned = !Tunings.changed(scenario.getTuning()).isEmpty() && Tunings.isSound(scenario.getTuning());
        List<Diagnostic> withTuning = tuned ? findings(scenario, everywhere) : List.of();
        diagnostics.addAll(withTuning);
        for (Diagnostic finding : findings(Tunings.untuned(scenario), everywhere.andThen(untunedOnly))) {
            if (withTuning.stream().noneMatch(other -> isSameFault(other, finding))) {
                diagnostics.add(tuned ? explained(finding) : finding);
            }
        }
    }

    private static List<Diagnostic> findings(Scenario scenario, BiConsumer<Scenario, Diagnostics> rules) {
        Diagnostics found = new Diagnostics();
        rules.accept(scenario, found);
        return found.list();
    }

    private static boolean isSameFault(Diagnostic one, Diagnostic other) {
        return one.code() == other.code() && one.span().equals(other.span());
    }

    private static Diagnostic explained(Diagnostic finding) {
        String note = finding.details().note();
        return finding.note(note.isEmpty() ? UNTUNED : note + "; " + UNTUNED);
    }
}

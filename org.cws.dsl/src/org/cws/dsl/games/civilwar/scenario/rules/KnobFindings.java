package org.cws.dsl.games.civilwar.scenario.rules;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Code;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.games.civilwar.model.Tuning;
import org.cws.dsl.games.civilwar.scenario.schema.Knob;
import org.cws.dsl.games.civilwar.scenario.schema.Knobs;
import org.cws.dsl.games.civilwar.scenario.tuning.Tunings;

/** Ties a finding to those of the knobs behind it that the author has changed. */
final class KnobFindings {
    private KnobFindings() {}

    /** A finding at the first changed knob; nothing if none is changed. */
    static Optional<Diagnostic> at(Code code, Tuning tuning, String message, String... knobs) {
        return changed(tuning, knobs).stream()
                .findFirst()
                .map(first -> citing(code.at(Tunings.get(tuning, first).origin(), message), tuning, knobs));
    }

    static Diagnostic citing(Diagnostic finding, Tuning tuning, String... knobs) {
        Diagnostic cited = finding;
        for (Knob knob : changed(tuning, knobs)) {
            cited = cited.related(Tunings.get(tuning, knob).origin(), knob.name() + " is set here");
        }
        return cited;
    }

    private static List<Knob> changed(Tuning tuning, String... knobs) {
        return Stream.of(knobs)
                .map(Knobs::named)
                .filter(Tunings.changed(tuning)::contains)
                .toList();
    }
}

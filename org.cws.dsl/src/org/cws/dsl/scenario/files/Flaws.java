package org.cws.dsl.scenario.files;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.text.Wording;

/** The flaws of one file that import repairs. Each kind is reported at its first place, with a count of the others. */
final class Flaws {
    private final Map<String, List<Diagnostic>> byMessage = new LinkedHashMap<>();

    void add(Diagnostic flaw) {
        byMessage.computeIfAbsent(flaw.message(), key -> new ArrayList<>()).add(flaw);
    }

    void reportTo(Diagnostics diagnostics) {
        for (List<Diagnostic> alike : byMessage.values()) {
            diagnostics.add(
                    alike.size() == 1
                            ? alike.get(0)
                            : alike.get(0).pointer("and in " + Wording.count(alike.size() - 1, "more place")));
        }
    }
}

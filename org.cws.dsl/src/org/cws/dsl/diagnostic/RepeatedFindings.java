package org.cws.dsl.diagnostic;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cws.dsl.text.Wording;

/** Findings that recur in one file. Each message is reported at its first place, with a count of the others. */
public final class RepeatedFindings {
    private final Map<String, List<Diagnostic>> byMessage = new LinkedHashMap<>();

    public void add(Diagnostic flaw) {
        byMessage.computeIfAbsent(flaw.message(), key -> new ArrayList<>()).add(flaw);
    }

    public void reportTo(Diagnostics diagnostics) {
        for (List<Diagnostic> alike : byMessage.values()) {
            diagnostics.add(
                    alike.size() == 1
                            ? alike.get(0)
                            : alike.get(0).pointer("and in " + Wording.count(alike.size() - 1, "more place")));
        }
    }
}

package org.cws.dsl.ide.problems;

import java.util.List;
import org.cws.dsl.compiler.OutputClashes;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.ide.context.Snapshot;

/** Finds what a check of the whole project would report in one file, by compiling only what can report there. */
public final class Problems {
    private Problems() {}

    public static List<Diagnostic> in(Snapshot snapshot) {
        Diagnostics found = new Diagnostics();
        OutputClashes clashes = new OutputClashes(snapshot.declarations(snapshot.project()));
        snapshot.declarations(List.of(snapshot.source()))
                .forEach(declaration -> clashes.of(declaration).ifPresent(found::add));
        found.addAll(snapshot.marks().stream()
                .filter(diagnostic -> diagnostic.code() != LanguageCodes.OUTPUT_CLASH)
                .toList());
        return found.list();
    }
}

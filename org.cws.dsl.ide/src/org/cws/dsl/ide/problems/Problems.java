package org.cws.dsl.ide.problems;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.compiler.OutputClashes;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.ide.context.Snapshot;
import org.cws.dsl.syntax.ParsedSource;

/** Finds what a check of the whole project would report in one file, by compiling only what can report there. */
public final class Problems {
    private Problems() {}

    public static List<Diagnostic> in(Snapshot snapshot) {
        Diagnostics found = new Diagnostics();
        OutputClashes clashes = new OutputClashes(snapshot.declarations(snapshot.project()));
        snapshot.declarations(List.of(snapshot.source()))
                .forEach(declaration -> clashes.of(declaration).ifPresent(found::add));
        found.addAll(snapshot.marks(snapshot.users()).stream()
                .filter(diagnostic -> diagnostic.code() != LanguageCodes.OUTPUT_CLASH)
                .toList());
        return found.list();
    }

    /** What a check of the file alone reports. A map or an abstract base is judged only in use, so with one user. */
    public static List<Diagnostic> early(Snapshot snapshot) {
        ParsedSource source = snapshot.source();
        boolean standsAlone = snapshot.declarations(List.of(source)).stream().allMatch(Declaration::generates);
        Optional<ParsedSource> user = standsAlone ? Optional.empty() : snapshot.firstUser();
        return snapshot.marks(Stream.concat(Stream.of(source), user.stream()).toList());
    }
}

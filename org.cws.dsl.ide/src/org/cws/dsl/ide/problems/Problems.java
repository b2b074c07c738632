package org.cws.dsl.ide.problems;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.compiler.OutputClashes;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.ide.context.Snapshot;
import org.cws.dsl.text.Span;

/** Finds what a check of the whole project would report in one file, by compiling only what can report there. */
public final class Problems {
    private Problems() {}

    public static List<Diagnostic> in(Snapshot snapshot) {
        Diagnostics found = new Diagnostics();
        OutputClashes clashes = new OutputClashes(snapshot.declarations(snapshot.project()));
        snapshot.declarations(List.of(snapshot.source()))
                .forEach(declaration -> clashes.of(declaration).ifPresent(found::add));
        found.addAll(snapshot.check(snapshot.users()).stream()
                .filter(diagnostic -> diagnostic.code() != LanguageCodes.OUTPUT_CLASH)
                .toList());
        found.addAll(echoes(snapshot));
        return found.list().stream()
                .filter(diagnostic ->
                        diagnostic.span().path().equals(snapshot.source().path()))
                .toList();
    }

    /** What a file's variants break in the other files' text that they inherit, shown at the variants' names. */
    public static List<Diagnostic> echoes(Workspace workspace, Path file) {
        return echoes(new Snapshot(workspace.draft(), path -> List.of(), file));
    }

    private static List<Diagnostic> echoes(Snapshot snapshot) {
        List<Diagnostic> echoes = new ArrayList<>();
        for (Declaration variant : snapshot.declarations(List.of(snapshot.source()))) {
            Span name = variant.node().head();
            for (Diagnostic found : variant.parents().isEmpty()
                    ? List.<Diagnostic>of()
                    : snapshot.compiler().compile(variant).diagnostics()) {
                if (found.span().source() != name.source()
                        && found.details().related().stream()
                                .anyMatch(related -> related.span().equals(name))) {
                    echoes.add(found.code()
                            .at(name, found.message())
                            .note(found.details().note())
                            .help(found.details().help())
                            .related(found.span(), "in this inherited text"));
                }
            }
        }
        return echoes;
    }
}

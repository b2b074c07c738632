package org.cws.dsl.ide.problems;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.ide.problems.QuickFixes.Remedy;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;

/** Joins the fixes of one kind throughout a file. Fixes are of a kind if they mend one code and begin with one word. */
final class FixAll {
    private FixAll() {}

    /** For each kind among the offered fixes that serves more than one of the file's diagnostics. */
    static List<Remedy> of(List<Remedy> offered, List<Diagnostic> inFile, Function<Diagnostic, List<Fix>> mending) {
        Set<List<Object>> kinds = new HashSet<>();
        List<Remedy> joined = new ArrayList<>();
        for (Remedy remedy : offered) {
            if (kinds.add(List.of(remedy.diagnostic().code(), verb(remedy.fix())))) {
                List<Diagnostic> alike = inFile.stream()
                        .filter(other -> other.code() == remedy.diagnostic().code())
                        .toList();
                join(remedy, alike, mending).ifPresent(fix -> joined.add(new Remedy(remedy.diagnostic(), fix)));
            }
        }
        return joined;
    }

    private static Optional<Fix> join(Remedy first, List<Diagnostic> alike, Function<Diagnostic, List<Fix>> mending) {
        Set<TextEdit> edits = new LinkedHashSet<>(first.fix().edits());
        int mended = 0;
        for (Diagnostic each : alike) {
            Optional<Fix> fix = mending.apply(each).stream()
                    .filter(any -> verb(any).equals(verb(first.fix())))
                    .findFirst()
                    .filter(any -> any.edits().stream().allMatch(edit -> edits.contains(edit) || isFree(edit, edits)));
            if (fix.isPresent()) {
                edits.addAll(fix.get().edits());
                mended++;
            }
        }
        String count = mended == alike.size() ? "all " + mended : mended + " of the " + alike.size();
        String title = "Fix " + count + " in this file, as with: " + first.fix().title();
        return edits.size() > first.fix().edits().size()
                ? Optional.of(new Fix(title, List.copyOf(edits)))
                : Optional.empty();
    }

    /** Edits that only touch clash too: each may open the same missing block. */
    private static boolean isFree(TextEdit edit, Set<TextEdit> taken) {
        Span span = edit.span();
        return taken.stream()
                .map(TextEdit::span)
                .noneMatch(other ->
                        other.path().equals(span.path()) && other.start() <= span.end() && span.start() <= other.end());
    }

    private static String verb(Fix fix) {
        return fix.title().split(" ", 2)[0];
    }
}

package org.cws.dsl.compiler;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.io.Limits;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.text.Span;

/** Guarantees that the 'use' lines of sources neither circle nor run too deep. */
final class UseGraph {
    private final Linker linker;
    private final ListMultimap<Path, Diagnostic> problems = ArrayListMultimap.create();
    private final Map<Path, Integer> heights = new HashMap<>();
    private final List<Scope.Use> trail = new ArrayList<>();
    private final List<Path> open = new ArrayList<>();

    UseGraph(Linker linker) {
        this.linker = linker;
    }

    /** The flaws of the 'use' lines that lead on from a source. */
    List<Diagnostic> problems(ParsedSource source) {
        visit(source);
        return problems.get(source.path());
    }

    private int visit(ParsedSource source) {
        Integer known = heights.get(source.path());
        if (known != null) {
            return known;
        }
        open.add(source.path());
        int height = 0;
        for (Scope.Use use : linker.scope(source).uses()) {
            trail.add(use);
            int circleStart = open.indexOf(use.source().path());
            if (circleStart >= 0) {
                report(circle(trail.subList(circleStart, trail.size())));
            } else if (open.size() > Limits.USE_DEPTH || visit(use.source()) == Limits.USE_DEPTH) {
                report(LanguageCodes.TOO_LARGE.at(
                        use.path().span(),
                        "this chain of 'use' lines is longer than the limit of " + Limits.USE_DEPTH + " files"));
            }
            height = Math.max(height, heights.getOrDefault(use.source().path(), 0) + 1);
            trail.remove(trail.size() - 1);
        }
        open.remove(open.size() - 1);
        heights.put(source.path(), height);
        return height;
    }

    private void report(Diagnostic problem) {
        open.forEach(path -> problems.put(path, problem));
    }

    private static Diagnostic circle(List<Scope.Use> steps) {
        Span first = steps.get(0).path().span();
        String route = steps.stream()
                .map(use -> use.source().path().getFileName().toString())
                .collect(Collectors.joining(" -> "));
        return LanguageCodes.USE_CYCLE
                .at(first, "files use each other in a circle: " + first.path().getFileName() + " -> " + route)
                .related(steps.get(steps.size() - 1).path().span(), "this closes the circle")
                .help("move what they share to a file of its own");
    }
}

package org.cws.dsl.diagnostic;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.cws.dsl.text.Span;

/** Collects diagnostics, each once, however many variants run into it. */
public final class Diagnostics {
    private static final Comparator<Diagnostic> READING_ORDER = Comparator.comparing(
                    (Diagnostic d) -> d.span().path().toString())
            .thenComparingInt(d -> d.span().start())
            .thenComparing(Diagnostic::severity)
            .thenComparing(d -> d.code().id());

    /** A file that several definitions share may be read for each, so a place is known by its path. */
    private record Identity(String code, Path file, int start, int end, String message) {}

    private final Map<Identity, Diagnostic> found = new LinkedHashMap<>();
    private final SuggestionBudget suggestions = new SuggestionBudget();

    public void add(Diagnostic diagnostic) {

        Span span = diagnostic.span();
        found.putIfAbsent(
                new Identity(diagnostic.code().id(), span.path(), span.start(), span.end(), diagnostic.message()),
                diagnostic);
    }

    public void addAll(Collection<Diagnostic> diagnostics) {
        diagnostics.forEach(this::add);
    }

    /** The names from which to suggest one for an unknown name; none after many unknown names. */
    public Collection<String> suggestible(Supplier<Collection<String>> names) {
        return suggestions.candidates(names);
    }

    public boolean hasErrors() {
        return found.values().stream().anyMatch(Diagnostic::isError);
    }

    public boolean hasFirmErrors() {
        return !found.isEmpty() && found.values().stream().anyMatch(Diagnostic::isFirmError);
    }

    /** All of them, by file and place. */
    public List<Diagnostic> list() {
        return found.values().stream().sorted(READING_ORDER).toList();
    }
}

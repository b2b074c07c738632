package org.cws.dsl.compiler;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.diagnostic.SuggestionBudget;
import org.cws.dsl.io.RealPlaces;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;

/** Follows 'use' lines and the names of declarations. It remembers what it saw, so it serves one unchanging state of the sources. */
public final class Linker {
    private final Workspace workspace;
    private final Map<Path, Scope> scopes = new HashMap<>();
    private final RealPlaces places = new RealPlaces();
    private final Map<Path, ParsedSource> byPlace = new HashMap<>();
    private final Map<Span, Diagnostic> unknownNames = new HashMap<>();
    private final Map<Path, SuggestionBudget> budgets = new HashMap<>();

    public Linker(Workspace workspace) {
        this.workspace = workspace;
    }

    public Scope scope(ParsedSource source) {
        return scopes.computeIfAbsent(source.path(), path -> {
            firstMet(source);
            return new Scope(source, workspace, this::firstMet);
        });
    }

    /** A file that linked folders give several paths is one source, under the path by which it was met first. */
    private ParsedSource firstMet(ParsedSource source) {
        return byPlace.computeIfAbsent(places.of(source.path()), place -> source);
    }

    /** A source, and after it all that it uses, directly or not. */
    public Collection<ParsedSource> reachedFrom(ParsedSource start) {
        Map<Path, ParsedSource> reached = new LinkedHashMap<>(Map.of(start.path(), start));
        Deque<ParsedSource> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty()) {
            for (Scope.Use use : scope(waiting.remove()).uses()) {
                if (reached.putIfAbsent(use.source().path(), use.source()) == null) {
                    waiting.add(use.source());
                }
            }
        }
        return reached.values();
    }

    /** The declarations of a kind that a source can name. */
    public List<Declaration> visible(ParsedSource source, Member kind) {
        return Stream.concat(Stream.of(source), scope(source).uses().stream().map(Scope.Use::source))
                .flatMap(file -> scope(file).declarations().stream())
                .filter(declaration -> declaration.kind() == kind)
                .distinct()
                .toList();
    }

    /** The declarations that a name could mean in a source; more than one is a mistake. */
    public List<Declaration> candidates(ParsedSource source, Member kind, String name) {
        Node.Key key = new Node.Key(kind, name);
        return scope(source).own(key).map(List::of).orElseGet(() -> scope(source).uses().stream()
                .flatMap(use -> scope(use.source()).own(key).stream())
                .distinct()
                .toList());
    }

    /** The declarations that the names after 'extends' could mean. */
    Stream<Declaration> parentsOf(Declaration heir) {
        return heir.parents().stream().flatMap(name -> candidates(heir.source(), heir.kind(), name.text()).stream());
    }

    /** The declaration that a name means; nothing, after a diagnostic, if there is not exactly one. */
    public Optional<Declaration> find(ParsedSource source, Member kind, Literal name, Diagnostics diagnostics) {
        List<Declaration> found = candidates(source, kind, name.text());
        if (found.size() > 1) {
            diagnostics.add(LanguageCodes.AMBIGUOUS_NAME
                    .at(
                            name.span(),
                            "more than one used file has " + found.get(0) + ", so it is unclear which is meant")
                    .related(found.get(0).node().head(), "one is here")
                    .related(found.get(1).node().head(), "another is here"));
        } else if (found.isEmpty()) {
            List<Diagnostic> causes = scope(source).damage();
            diagnostics.addAll(
                    causes.isEmpty()
                            ? List.of(unknownNames.computeIfAbsent(name.span(), span -> unknown(source, kind, name)))
                            : causes);
        }
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    private Diagnostic unknown(ParsedSource source, Member kind, Literal name) {
        Diagnostic unknown = LanguageCodes.UNKNOWN_NAME.at(
                name.span(),
                "there is no " + kind.noun() + " named " + Wording.quoted(name.text())
                        + " in this file or those that it uses");
        for (Member other : workspace.language().source().members()) {
            if (!candidates(source, other, name.text()).isEmpty()) {
                return unknown.note(name.text() + " is " + Wording.indefinite(other.noun()));
            }
        }
        SuggestionBudget budget = budgets.computeIfAbsent(source.path(), path -> new SuggestionBudget());
        return unknown.help("if another file has it, add a 'use' line for that file")
                .suggesting(name.text(), budget.candidates(() -> visible(source, kind).stream()
                        .map(Declaration::name)
                        .toList()));
    }
}

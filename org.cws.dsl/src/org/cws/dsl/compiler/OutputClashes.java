package org.cws.dsl.compiler;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.RealPlaces;
import org.cws.dsl.tree.Node;

/** Guarantees that no two definitions generate into one folder, on any system. */
public final class OutputClashes {
    private final Set<Declaration> involved = new HashSet<>();
    private final Map<Declaration, Diagnostic> diagnostics = new HashMap<>();

    public OutputClashes(Collection<Declaration> declarations) {
        RealPlaces places = new RealPlaces();
        Map<String, List<Declaration>> byFolder = declarations.stream()
                .filter(Declaration::generates)
                .collect(Collectors.groupingBy(declaration -> FileNames.folded(declaration.name())));
        byFolder.values().stream().filter(sharing -> sharing.size() > 1).forEach(sharing -> judge(sharing, places));
    }

    /** A definition that is reached through a linked folder too is no rival to itself. */
    private void judge(List<Declaration> sharing, RealPlaces places) {
        Declaration first = sharing.get(0);
        Set<Map.Entry<Path, Node.Key>> met = new HashSet<>();
        for (Declaration declaration : sharing) {
            if (met.add(Map.entry(
                            places.of(declaration.source().path()),
                            declaration.node().key()))
                    && declaration != first) {
                Diagnostic clash = LanguageCodes.OUTPUT_CLASH
                        .at(
                                declaration.node().head(),
                                declaration + " and " + first
                                        + " would be built into the same folder, so neither is built")
                        .related(first.node().head(), "the other is here")
                        .note(first.name().equals(declaration.name()) ? "" : "Windows ignores letter case")
                        .help("rename one of them");
                diagnostics.put(declaration, clash);
            }
        }
        if (met.size() > 1) {
            involved.addAll(sharing);
        }
    }

    public boolean involves(Declaration declaration) {
        return involved.contains(declaration);
    }

    /** The finding on a declaration that comes later than its rival. */
    public Optional<Diagnostic> of(Declaration declaration) {
        return Optional.ofNullable(diagnostics.get(declaration));
    }
}

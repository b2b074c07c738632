package org.cws.dsl.compiler;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.io.FileNames;

/** Guarantees that no two definitions generate into one folder, on any system. */
public final class OutputClashes {
    private final Set<Declaration> involved = new HashSet<>();
    private final Map<Declaration, Diagnostic> diagnostics = new HashMap<>();

    public OutputClashes(Collection<Declaration> declarations) {
        Map<String, Declaration> byFolder = new HashMap<>();
        for (Declaration declaration : declarations) {
            Declaration first = declaration.generates()
                    ? byFolder.putIfAbsent(FileNames.folded(declaration.name()), declaration)
                    : null;
            if (first != null) {
                involved.addAll(List.of(first, declaration));
                Diagnostic clash = LanguageCodes.OUTPUT_CLASH
                        .at(declaration.node().head(), declaration + " would share its output folder with " + first)
                        .related(first.node().head(), "the other is here")
                        .note(first.name().equals(declaration.name()) ? "" : "Windows ignores letter case")
                        .help("rename one of them");
                diagnostics.put(declaration, clash);
            }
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

package org.cws.dsl.compiler;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.syntax.ParsedSource;

/**
 * What compiling one source gave. Its diagnostics may lie in other files.
 *
 * @param inheritedFindings what its variants break in other files, at the variants' names
 * @param ofParts what its maps and rosters give on their own, which counts only where no definition includes them
 * @param included the maps and rosters that its definitions include
 */
record SourceResult(
        List<Diagnostic> diagnostics,
        List<Diagnostic> inheritedFindings,
        Map<Declaration, List<Diagnostic>> ofParts,
        Set<Declaration> included) {
    static final SourceResult NONE = new SourceResult(List.of(), List.of(), Map.of(), Set.of());

    static SourceResult compile(
            ParsedSource source, Compiler compiler, OutputClashes clashes, Compilation.Receiver receiver)
            throws FileFailure {
        Diagnostics diagnostics = new Diagnostics();
        Map<Declaration, List<Diagnostic>> ofParts = new HashMap<>();
        List<Diagnostic> inheritedFindings = new ArrayList<>();
        Set<Declaration> included = new HashSet<>();
        compiler.linker().reachedFrom(source).forEach(reached -> diagnostics.addAll(compiler.checkFile(reached)));
        for (Declaration declaration : compiler.linker().scope(source).declarations()) {
            Compiler.Result result = compiler.compile(declaration);
            receiver.compiled(declaration, result);
            inheritedFindings.addAll(result.inheritedFindings());
            if (isPart(declaration)) {
                ofParts.put(declaration, result.diagnostics());
            } else {
                diagnostics.addAll(result.diagnostics());
            }
            clashes.of(declaration).ifPresent(diagnostics::add);
            if (result.definition().isPresent()) {
                result.merged().contributors().stream()
                        .filter(SourceResult::isPart)
                        .forEach(included::add);
                Compiled<?> definition = result.definition().get();
                receiver.accept(clashes.involves(declaration) ? definition.invalid() : definition);
            } else if (declaration.generates()) {
                receiver.unresolved(declaration);
            }
        }
        return new SourceResult(diagnostics.list(), inheritedFindings, ofParts, included);
    }

    private static boolean isPart(Declaration declaration) {
        return !declaration.generates() && !declaration.isAbstract();
    }

    /** The files whose diagnostics depend on these findings. */
    Set<Path> concerned() {
        return Stream.concat(
                        all().map(diagnostic -> diagnostic.span().path()),
                        included.stream().map(part -> part.source().path()))
                .collect(Collectors.toSet());
    }

    /** All that bears on one file's diagnostics, for comparing. */
    Set<Object> about(Path file) {
        return Stream.concat(
                        all().filter(diagnostic -> diagnostic.span().path().equals(file)),
                        included.stream().filter(part -> part.source().path().equals(file)))
                .collect(Collectors.toSet());
    }

    private Stream<Diagnostic> all() {
        return Stream.concat(diagnostics.stream(), ofParts.values().stream().flatMap(List::stream));
    }
}

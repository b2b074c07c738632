package org.cws.dsl.compiler;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.syntax.ParsedSource;

/** Checks a set of sources together, and hands over their definitions one at a time, so that thousands fit in memory. */
public final class Compilation {
    /** Takes each definition, valid or not. */
    @FunctionalInterface
    public interface Receiver {
        void accept(Compiled<?> definition) throws FileFailure;
    }

    private final Workspace workspace;
    private final Compiler compiler;
    private final Diagnostics diagnostics = new Diagnostics();
    private final Set<Declaration> included = new HashSet<>();

    private Compilation(Workspace workspace) {
        this.workspace = workspace;
        this.compiler = new Compiler(workspace);
    }

    /** The diagnostics of the sources, and of what their definitions take from other files. */
    public static List<Diagnostic> run(Workspace workspace, List<Path> files, Receiver receiver) throws FileFailure {
        return new Compilation(workspace).compile(files, receiver);
    }

    private List<Diagnostic> compile(List<Path> files, Receiver receiver) throws FileFailure {
        List<Declaration> declarations = new ArrayList<>();
        for (Path file : files) {
            ParsedSource source = workspace.load(file);
            compiler.reachedFrom(source).forEach(reached -> diagnostics.addAll(compiler.checkFile(reached)));
            declarations.addAll(compiler.linker().scope(source).declarations());
        }
        OutputClashes clashes = new OutputClashes(declarations);
        diagnostics.addAll(clashes.diagnostics());
        for (Declaration declaration : declarations) {
            if (declaration.generates()) {
                Compiler.Result result = compiler.compile(declaration);
                diagnostics.addAll(result.diagnostics());
                if (result.definition().isPresent()) {
                    included.addAll(result.merged().contributors());
                    receiver.accept(
                            clashes.involves(declaration)
                                    ? result.definition().get().invalid()
                                    : result.definition().get());
                }
            }
        }
        // A part that a definition includes has been judged there, with that definition's changes and annotations.
        declarations.stream()
                .filter(declaration ->
                        !declaration.generates() && (declaration.isAbstract() || !included.contains(declaration)))
                .forEach(declaration ->
                        diagnostics.addAll(compiler.compile(declaration).diagnostics()));
        return diagnostics.list();
    }
}

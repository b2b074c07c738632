package org.cws.dsl.tests.support;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.cws.dsl.compiler.Compilation;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.DiagnosticRenderer;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.OutputFile;

/** Compiles a source that a test gives as text. It stands in the examples' folder, so it can use them. */
public record Sources(List<Compiled<?>> definitions, List<Diagnostic> diagnostics) {
    public static Sources compile(String text) throws FileFailure {
        Workspace workspace = new Workspace(Formats.LANGUAGE);
        List<Compiled<?>> definitions = new ArrayList<>();
        Path path = workspace.edit(Checkout.EXAMPLES.resolve("test.cws"), text).path();
        return new Sources(definitions, Compilation.run(workspace, List.of(path), definitions::add));
    }

    /** A variant of the example scenario, with this body. */
    public static Sources variant(String body) throws FileFailure {
        return compile("use \"civil-war/1861.cws\"\nscenario Variant extends Sumter {\n" + body + "\n}");
    }

    public List<String> codes() {
        return diagnostics.stream().map(diagnostic -> diagnostic.code().id()).toList();
    }

    /** The last definition, of a source that must have no error. */
    public Compiled<?> last() {
        DiagnosticRenderer renderer = new DiagnosticRenderer(Checkout.EXAMPLES, false);
        assertEquals(
                "",
                diagnostics.stream()
                        .filter(Diagnostic::isError)
                        .map(renderer::render)
                        .collect(Collectors.joining()));
        return definitions.get(definitions.size() - 1);
    }

    public <D> D last(Class<D> type) {
        return type.cast(last().definition());
    }

    /** The lines of one of the last definition's files, a character for each byte. */
    public List<String> lines(String fileName) {
        OutputFile file = last().files().stream()
                .filter(candidate -> candidate.name().equals(fileName))
                .findFirst()
                .orElseThrow();
        return new String(file.bytes(), StandardCharsets.ISO_8859_1).lines().toList();
    }
}

package org.cws.dsl.tools.preview;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.Compiler;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Severity;
import org.cws.dsl.draw.Easel;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.games.Formats;
import org.cws.dsl.spi.GameFormat;
import org.cws.dsl.spi.Illustrator;
import org.cws.dsl.syntax.DocComments;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Node;

/** Makes the page of a declaration or of legacy data. */
final class Pages {
    private Pages() {}

    /** Nothing for an abstract declaration, or one whose ancestors cannot be found. */
    static Optional<Page> of(Declaration declaration, Compiler.Result result, Optional<Easel> easel) {
        Node written = declaration.node();
        Illustrator.Context context = context(declaration, result, easel);
        String comment = DocComments.of(written).orElse("");
        if (declaration.generates()
                || declaration.isAbstract()
                || !result.merged().whole()) {
            return result.definition().map(definition -> page(definition, comment, context));
        }
        List<Panel> panels = Formats.of(written.member())
                .illustrator()
                .partPanels(result.merged().node(), context);
        String name = declaration.name();
        return Optional.of(new Page(written.member().keyword(), name, name, comment, panels, context.problems()));
    }

    static Illustrator.Context context(Declaration declaration, Compiler.Result result, Optional<Easel> easel) {
        List<Node> contributors =
                result.merged().contributors().stream().map(Declaration::node).toList();
        return new Illustrator.Context(
                Optional.of(declaration.node()), contributors, problems(result.diagnostics()), easel);
    }

    /** That of legacy data. */
    static Illustrator.Context context(List<Diagnostic> diagnostics) {
        return new Illustrator.Context(Optional.empty(), List.of(), problems(diagnostics), Optional.empty());
    }

    static Page of(Compiled<?> legacy, List<Path> files, List<Diagnostic> diagnostics) {
        List<String> names =
                files.stream().map(file -> file.getFileName().toString()).toList();
        return page(legacy, "From " + Wording.allOf(names) + ".", context(diagnostics));
    }

    private static <D> Page page(Compiled<D> compiled, String comment, Illustrator.Context context) {
        Illustrator<D> illustrator = GameFormat.of(compiled.format()).illustrator();
        return new Page(
                compiled.format().schema().keyword(),
                compiled.name(),
                compiled.shownName(),
                (illustrator.summary(compiled.definition()) + " " + comment).strip(),
                illustrator.panels(compiled.definition(), context),
                context.problems());
    }

    private static List<Diagnostic> problems(List<Diagnostic> diagnostics) {
        return diagnostics.stream()
                .filter(diagnostic -> diagnostic.severity() != Severity.INFO)
                .sorted(Comparator.comparing(Diagnostic::severity))
                .toList();
    }
}

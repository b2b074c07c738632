package org.cws.dsl.compiler;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Spelling;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Quoting;

/** The declarations that a source can name: its own, and then those of the files that it uses. */
public final class Scope {
    /** A 'use' line and the source that it leads to. */
    public record Use(Literal path, ParsedSource source) {}

    private final ParsedSource source;
    private final List<Use> uses = new ArrayList<>();
    private final Set<Path> usedPaths = new LinkedHashSet<>();
    private final List<Diagnostic> diagnostics = new ArrayList<>();
    private final Map<Node.Key, Declaration> own = new LinkedHashMap<>();

    Scope(ParsedSource source, Workspace workspace, UnaryOperator<ParsedSource> firstMet) {
        this.source = source;
        source.declarations().forEach(node -> own.put(node.key(), new Declaration(node, source)));
        source.uses().forEach(use -> follow(use.values().get(0), workspace, firstMet));
    }

    private void follow(Literal written, Workspace workspace, UnaryOperator<ParsedSource> firstMet) {
        Optional<Path> path = UsePaths.resolve(source.path(), written.text(), workspace);
        String problem = "cannot use " + Wording.quoted(written.text()) + ": ";
        if (path.isEmpty() || !SourceFinder.isSource(path.get())) {
            Diagnostic noSource =
                    LanguageCodes.MISSING_FILE.at(written.span(), problem + "it is not the name of a .cws file");
            diagnostics.add(path.map(wanted -> suggestFile(noSource, wanted)).orElse(noSource));
            return;
        }
        usedPaths.add(path.get());
        try {
            ParsedSource used = firstMet.apply(workspace.load(path.get()));
            usedPaths.add(used.path());
            uses.add(new Use(written, used));
        } catch (FileFailure failure) {
            Diagnostic missing = LanguageCodes.MISSING_FILE
                    .at(written.span(), problem + FileFailure.reason((IOException) failure.getCause()))
                    .note("it is looked for from the folder of this file");
            diagnostics.add(suggestFile(missing, path.get()));
        }
    }

    private Diagnostic suggestFile(Diagnostic diagnostic, Path wanted) {
        List<String> sources = UsePaths.neighbours(wanted).stream()
                .filter(name -> FileNames.folded(name).endsWith(".CWS"))
                .toList();
        return Spelling.nearest(String.valueOf(wanted.getFileName()), sources)
                .map(name -> Quoting.quote(UsePaths.between(source.path(), wanted.resolveSibling(name))))
                .map(meant ->
                        diagnostic.help("did you mean " + meant + "?").fix(Fix.replacing(diagnostic.span(), meant)))
                .orElse(diagnostic);
    }

    public ParsedSource source() {
        return source;
    }

    public List<Use> uses() {
        return uses;
    }

    /** The files that its 'use' lines name, whether or not they exist. */
    public Set<Path> usedPaths() {
        return usedPaths;
    }

    public Collection<Declaration> declarations() {
        return own.values();
    }

    /** The declaration that a caret means. Between two it means the next, whose comment stands there. */
    public Optional<Declaration> declarationNear(int offset) {
        return own.values().stream()
                .filter(declaration -> endsAfter(declaration.node().places().whole(), offset))
                .findFirst()
                .or(() -> own.values().stream().reduce((earlier, later) -> later));
    }

    /** The rest of a declaration's last line still belongs to it. */
    private static boolean endsAfter(Span whole, int offset) {
        return offset < whole.end()
                || offset <= whole.source().line(whole.after().line()).end();
    }

    Optional<Declaration> own(Node.Key key) {
        return Optional.ofNullable(own.get(key));
    }

    List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    /** The mistakes that may hide a declaration. Where a name is not found, they are the reason to give. */
    List<Diagnostic> damage() {
        Stream<Diagnostic> hiding = Stream.concat(
                        Stream.of(source), uses.stream().map(Use::source))
                .filter(file -> file.root().damaged())
                .flatMap(file -> file.diagnostics().stream());
        return Stream.concat(diagnostics.stream(), hiding).toList();
    }
}

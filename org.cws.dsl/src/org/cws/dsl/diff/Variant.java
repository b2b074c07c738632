package org.cws.dsl.diff;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.Compiler;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.compiler.Formats;
import org.cws.dsl.compiler.Import;
import org.cws.dsl.compiler.Selection;
import org.cws.dsl.compiler.UsePaths;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.format.SourcePrinter;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.Section;
import org.cws.dsl.schema.Trait;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;

/** Says one definition as a source that extends another. Each attempt is compiled, and counts only if it gives the right values. */
public final class Variant {
    private static final int REFINEMENTS = 3;

    private final Workspace workspace;
    private final Path draft;
    private final String preamble;
    private final Node heading;
    private final Node original;
    private final Node wanted;

    private Variant(Selection base, Compiled<?> goal, Path folder, Workspace workspace) {
        Compiled<?> first = base.definition().orElseThrow();
        this.workspace = workspace;
        this.draft = Workspace.key(folder).resolve(".variant.cws");
        this.preamble = base.declaration()
                .map(declaration -> SourcePrinter.printAsGiven(
                        List.of(CommonSchema.USE.statement(
                                pathOf(declaration.source().path()))),
                        Formats.PARSER))
                .orElseGet(() -> SourcePrinter.print(Import.withPartsDeclared(first.describe()), Formats.PARSER));
        String name =
                goal.name() + (FileNames.folded(goal.name()).equals(FileNames.folded(first.name())) ? "Variant" : "");
        this.heading = Node.element(
                goal.format().schema(),
                name,
                name,
                List.of(CommonSchema.EXTENDS.statement(List.of(Literal.word(first.name())))));
        this.original = Trees.of(first);
        this.wanted = Alignment.align(original, Trees.of(goal));
    }

    /**
     * A source to be saved in a folder. It uses the base if that is a source, and holds it if that is legacy data.
     *
     * @return nothing if no variant gives the goal
     */
    public static Optional<String> of(Selection base, Compiled<?> goal, Path folder, Workspace workspace) {
        return new Variant(base, goal, folder, workspace).search();
    }

    private String pathOf(Path source) {
        return source.startsWith(draft.getParent())
                ? UsePaths.between(draft, source)
                : source.toString().replace('\\', '/');
    }

    private Optional<String> search() {
        List<Node> attempts = new ArrayList<>();
        List<Node> body = Delta.body(original, attempts, wanted);
        for (int round = 0; round <= REFINEMENTS; round++) {
            Optional<Node> result = compile(body);
            if (result.isEmpty()) {
                break;
            } else if (Comparison.between(wanted, result.get()).isEmpty()) {
                return Optional.of(text(body));
            }
            attempts.add(result.get());
            body = Delta.body(original, attempts, wanted);
        }
        List<Node> whole = body.stream().map(this::replacing).toList();
        return compile(whole)
                .filter(result -> Comparison.between(wanted, result).isEmpty())
                .map(result -> text(whole));
    }

    /** Where changing a block does not do, it is said anew. */
    private Node replacing(Node change) {
        boolean block = change.member() instanceof Section
                && change.modifier() != Modifier.REMOVE
                && !change.member().is(Trait.NAMED);
        return block
                ? SourcePrinter.withoutDefaults(wanted.child(change.member()).orElseThrow())
                        .withModifier(Modifier.REPLACE)
                : change;
    }

    private String text(List<Node> body) {
        Node declaration = heading.withChildren(
                Stream.concat(heading.children().stream(), body.stream()).toList());
        return preamble + "\n" + SourcePrinter.printAsGiven(List.of(declaration), Formats.PARSER);
    }

    /** Nothing if the text itself is at fault; a rule that the goal breaks is no fault of the text. */
    private Optional<Node> compile(List<Node> body) {
        ParsedSource source = workspace.edit(draft, text(body));
        try {
            List<Node> declarations = source.declarations();
            if (!source.diagnostics().isEmpty()) {
                return Optional.empty();
            }
            Compiler.Result result =
                    new Compiler(workspace).compile(new Declaration(declarations.get(declarations.size() - 1), source));
            return result.definition()
                    .filter(definition -> result.merged().diagnostics().isEmpty())
                    .map(definition -> Alignment.align(wanted, Trees.of(definition)));
        } finally {
            workspace.close(draft);
        }
    }
}

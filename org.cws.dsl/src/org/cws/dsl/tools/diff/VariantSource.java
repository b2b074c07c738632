package org.cws.dsl.tools.diff;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.compiler.AllowAnnotations;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.Compiler;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.compiler.ImportedDeclarations;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.UsePaths;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.printing.SourcePrinter;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.Section;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;

/** Prints one definition as a source that extends another. Each attempt is compiled, and counts only if it gives the right values. */
public final class VariantSource {
    private static final int REFINEMENTS = 3;
    /** Each is tried by a compilation of its own. */
    private static final int MOST_ELEMENTS_PRUNED = 40;

    private final Workspace workspace;
    private final Compiled<?> goal;
    private final Function<Compiled<?>, Node> form;
    private final Path draft;
    private final String preamble;
    private final Node heading;
    private final Node original;
    private final Node wanted;

    private VariantSource(
            SelectedDefinition base,
            Compiled<?> goal,
            Function<Compiled<?>, Node> form,
            Path folder,
            Workspace workspace) {
        this.goal = goal;
        this.form = form;
        Compiled<?> first = base.definition().orElseThrow();
        this.workspace = workspace;
        this.draft = draftIn(folder);
        this.preamble = base.declaration()
                .map(declaration -> SourcePrinter.printAsGiven(
                        List.of(CommonSchema.USE.statement(
                                pathOf(declaration.source().path()))),
                        Formats.PARSER))
                .orElseGet(() ->
                        SourcePrinter.print(ImportedDeclarations.withPartsDeclared(first.print()), Formats.PARSER));
        String name =
                goal.name() + (FileNames.folded(goal.name()).equals(FileNames.folded(first.name())) ? "Variant" : "");
        this.heading = Node.element(
                goal.format().schema(),
                name,
                name,
                List.of(CommonSchema.EXTENDS.statement(List.of(Literal.word(first.name())))));
        this.original = form.apply(first);
        this.wanted = ElementMatching.align(original, form.apply(goal));
    }

    /**
     * A source to be saved in a folder. It uses the base if that is a source, and holds it if that is legacy data.
     *
     * @return the shorter of those worked out from the explicit and from the usual form; nothing if neither gives the goal
     */
    public static Optional<String> of(SelectedDefinition base, Compiled<?> goal, Path folder, Workspace workspace) {
        return Stream.<Function<Compiled<?>, Node>>of(DefinitionTrees::speltOut, DefinitionTrees::described)
                .flatMap(form -> new VariantSource(base, goal, form, folder, workspace).search().stream())
                .min(Comparator.comparingInt(String::length))
                .map(text -> AllowAnnotations.addedTo(text, draftIn(folder), workspace));
    }

    private static Path draftIn(Path folder) {
        return Workspace.key(folder).resolve(".variant.cws");
    }

    private String pathOf(Path source) {
        return source.startsWith(draft.getParent())
                ? UsePaths.between(draft, source)
                : source.toString().replace('\\', '/');
    }

    private Optional<String> search() {
        List<Node> attempts = new ArrayList<>();
        List<Node> body = ChangeStatements.body(original, attempts, wanted);
        for (int round = 0; round <= REFINEMENTS; round++) {
            Optional<Compiler.Result> result = compile(body);
            if (result.isEmpty()) {
                break;
            } else if (isGoal(result.get())) {
                return Optional.of(text(withLossesMeant(abridged(pruned(body)))));
            }
            attempts.add(ElementMatching.align(
                    wanted, form.apply(result.get().definition().orElseThrow())));
            body = ChangeStatements.body(original, attempts, wanted);
        }
        return Stream.of(body.stream().map(this::replacing).toList(), everything())
                .filter(this::givesGoal)
                .findFirst()
                .map(this::text);
    }

    /** Drops the elements that need not be printed, such as one that the goal only prints in other words. */
    private List<Node> pruned(List<Node> body) {
        List<Node> elements = new ArrayList<>();
        body.forEach(statement -> statement.forEach(node -> node.name().ifPresent(name -> elements.add(node))));
        Node kept = heading.withChildren(body);
        for (Node element : elements.size() > MOST_ELEMENTS_PRUNED ? List.<Node>of() : elements) {
            Node shorter = without(kept, element);
            kept = givesGoal(shorter.children()) ? shorter : kept;
        }
        return kept.children();
    }

    private List<Node> abridged(List<Node> body) {
        return ShorterForms.of(original, wanted, heading.withChildren(body), shorter -> givesGoal(shorter.children()))
                .children();
    }

    /** A block that held nothing else goes too. */
    private static Node without(Node block, Node element) {
        Predicate<Node> emptied = child -> child.name().isEmpty()
                && child.label().isEmpty()
                && child.children().equals(List.of(element));
        return block.withoutChildren(emptied.or(element::equals)).withEachChild(child -> without(child, element));
    }

    private boolean givesGoal(List<Node> body) {
        return compile(body).filter(this::isGoal).isPresent();
    }

    private boolean isGoal(Compiler.Result attempt) {
        Compiled<?> result = attempt.definition().orElseThrow();
        return Comparison.between(goal, result).isEmpty()
                && (!goal.valid()
                        || attempt.sound().isPresent() && contents(goal).equals(contents(result)));
    }

    /** A comparison with legacy data passes over what only the other generated files show, such as a style's paint. */
    private static Map<String, ByteBuffer> contents(Compiled<?> definition) {
        return definition.files().stream()
                .collect(Collectors.toMap(OutputFile::name, file -> ByteBuffer.wrap(file.bytes())));
    }

    /** Says 'replace' wherever merging would report that something inherited is lost. */
    private List<Node> withLossesMeant(List<Node> body) {
        List<Node> meant = body;
        int findings = mergeFindings(meant);
        for (int index = 0; index < body.size() && findings > 0; index++) {
            List<Node> attempt = new ArrayList<>(meant);
            attempt.set(index, replacing(body.get(index)));
            int left = mergeFindings(attempt);
            if (left < findings && givesGoal(attempt)) {
                meant = attempt;
                findings = left;
            }
        }
        return meant;
    }

    private int mergeFindings(List<Node> body) {
        return result(body).map(result -> result.merged().diagnostics().size()).orElse(Integer.MAX_VALUE);
    }

    /** Where changing a block does not do, it is printed anew. */
    private Node replacing(Node change) {
        if (!(change.member() instanceof Section) || change.isRemoval()) {
            return change;
        }
        Node block = DefinitionTrees.byKey(wanted).get(change.key()).get(0);
        return ChangeStatements.whole(block, CommonSchema.placementOf(change)).withModifier(Modifier.REPLACE);
    }

    /** The last resort removes every element, and says all anew. */
    private List<Node> everything() {
        Set<Node.Key> kept = wanted.children().stream()
                .filter(child -> child.name().isEmpty())
                .map(Node::key)
                .collect(Collectors.toSet());
        Stream<Node> removals = DefinitionTrees.byKey(original).values().stream()
                .map(list -> list.get(0))
                .filter(child -> !kept.contains(child.key()))
                .map(ChangeStatements::removal);
        return Stream.concat(
                        removals,
                        wanted.children().stream()
                                .map(child -> child.name().isEmpty()
                                        ? replacing(child)
                                        : SourcePrinter.withoutDefaults(child)))
                .toList();
    }

    private String text(List<Node> body) {
        Node labelled = DefinitionTrees.label(original).equals(DefinitionTrees.label(wanted))
                ? heading
                : heading.withLabel(Literal.text(wanted.shownText().value()));
        Node declaration = labelled.plus(body);
        return preamble + "\n" + SourcePrinter.printAsGiven(List.of(declaration), Formats.PARSER);
    }

    /** Nothing if the text itself is at fault; a rule that the goal breaks is no fault of the text. */
    private Optional<Compiler.Result> compile(List<Node> body) {
        return result(body)
                .filter(result -> result.merged().diagnostics().stream().noneMatch(Diagnostic::isFirmError))
                .filter(result -> result.definition().isPresent());
    }

    private Optional<Compiler.Result> result(List<Node> body) {
        ParsedSource source = workspace.edit(draft, text(body));
        try {
            List<Node> declarations = source.declarations();
            if (source.diagnostics().stream().anyMatch(Diagnostic::isError)) {
                return Optional.empty();
            }
            return Optional.of(new Compiler(workspace)
                    .compile(new Declaration(declarations.get(declarations.size() - 1), source)));
        } finally {
            workspace.close(draft);
        }
    }
}

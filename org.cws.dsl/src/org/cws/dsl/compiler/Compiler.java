package org.cws.dsl.compiler;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.diagnostic.Risk;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** Turns declarations into checked definitions. It serves one unchanging state of the sources, on one thread. */
public final class Compiler {
    /**
     * All that is known of one declaration.
     *
     * @param definition nothing for an abstract declaration, a part, or one whose ancestors cannot be found
     * @param allowed the findings that an annotation has silenced
     */
    public record Result(
            Merged merged, Optional<Compiled<?>> definition, List<Diagnostic> diagnostics, List<Diagnostic> allowed) {
        /** The errors that foretell a crash, and that an annotation has lifted. */
        public List<Diagnostic> allowedCrashes() {
            return allowed.stream()
                    .filter(found -> found.isError() && found.code().risk() == Risk.CRASH)
                    .toList();
        }

        /** The definition if it has all its values, as it does where each of its errors could be allowed. */
        public Optional<Compiled<?>> sound() {
            return definition.filter(found -> diagnostics.stream().noneMatch(Diagnostic::isFirmError));
        }

        /** What a variant breaks in the text that it inherits from other files, for an editor to show at its name. */
        List<Diagnostic> inheritedFindings() {
            Span name = merged.node().head();
            return diagnostics.stream()
                    .filter(found -> found.span().source() != name.source()
                            && found.details().related().stream()
                                    .anyMatch(related -> related.span().equals(name)))
                    .map(found -> found.code()
                            .at(name, found.message())
                            .as(found.severity())
                            .note(found.details().note())
                            .help(found.details().help())
                            .related(found.span(), "in this inherited text"))
                    .toList();
        }
    }

    private final Language language;
    private final Linker linker;
    private final UseGraph useGraph;
    private final Map<Declaration, Merged> mergedParts = new HashMap<>();
    private final Map<Declaration, List<Diagnostic>> parentFindings = new HashMap<>();
    private final Map<Path, List<Diagnostic>> fileDiagnostics = new HashMap<>();

    /** Variants of one base mostly come in a row, and keeping no more than this bounds the memory. */
    private List<Inheritance.Stage> lastStages = List.of();

    public Compiler(Workspace workspace) {
        this.language = workspace.language();
        this.linker = new Linker(workspace);
        this.useGraph = new UseGraph(linker);
    }

    public Linker linker() {
        return linker;
    }

    /** The mistakes of a file as such: its syntax, its 'use' lines and its annotations. */
    public List<Diagnostic> checkFile(ParsedSource source) {
        return fileDiagnostics.computeIfAbsent(source.path(), path -> Stream.of(
                        DoubtfulLetters.graded(source),
                        linker.scope(source).diagnostics(),
                        useGraph.problems(source),
                        AllowedWarnings.check(source, language))
                .flatMap(List::stream)
                .toList());
    }

    public Merged merge(Declaration declaration) {
        Inheritance inheritance = new Inheritance(linker, this::mergePart, lastStages);
        Merged merged = inheritance.merge(declaration);
        lastStages = inheritance.stages();
        return merged;
    }

    /** The declarations of a kind that a declaration names, and then the others that it could name. */
    public List<Declaration> nameable(Declaration declaration, String keyword) {
        ParsedSource source = declaration.source();
        Stream<Declaration> named = merge(declaration).lineage().links().stream()
                .filter(link -> declaration.contains(link.name().span()))
                .map(InheritanceTrace.Linked::target);
        Stream<Declaration> others = ((Section) source.root().member())
                .member(keyword).stream().flatMap(kind -> linker.visible(source, kind).stream()
                        .filter(other ->
                                linker.candidates(source, kind, other.name()).equals(List.of(other))));
        return Stream.concat(named, others)
                .filter(other -> other.kind().keyword().equals(keyword))
                .distinct()
                .toList();
    }

    private Merged mergePart(Declaration part) {
        if (!mergedParts.containsKey(part)) {
            mergedParts.put(part, merge(part));
        }
        return mergedParts.get(part);
    }

    public Result compile(Declaration declaration) {
        Result result = unattributed(declaration);
        // Its variants will ask, and need not compile it again.
        parentFindings.put(declaration, result.diagnostics);
        List<Diagnostic> diagnostics = result.diagnostics.stream()
                .map(diagnostic -> attributed(diagnostic, declaration))
                .toList();
        return new Result(result.merged, result.definition, diagnostics, result.allowed);
    }

    private Result unattributed(Declaration declaration) {
        return compile(language.formatOf(declaration.kind()), declaration);
    }

    /** A finding in inherited text names the variant, unless one of its parents has the same finding without it. */
    private Diagnostic attributed(Diagnostic diagnostic, Declaration variant) {
        if (variant.parents().isEmpty()
                || variant.contains(diagnostic.span())
                || checkFile(variant.source()).contains(diagnostic)) {
            return diagnostic;
        }
        boolean inherited = linker.parentsOf(variant)
                .map(parent -> parentFindings.computeIfAbsent(parent, key -> unattributed(parent).diagnostics))
                .anyMatch(findings -> findings.contains(diagnostic));
        return inherited ? diagnostic : diagnostic.related(variant.node().head(), "found in " + variant);
    }

    private <D> Result compile(Format<D> format, Declaration declaration) {
        Merged merged = merge(declaration);
        Diagnostics found = new Diagnostics();
        found.addAll(merged.diagnostics());
        Optional<D> definition = Optional.empty();
        if (declaration.isAbstract() || !merged.whole()) {
            checkValues(merged.node(), found);
        } else {
            List<Node> contributors =
                    merged.contributors().stream().map(Declaration::node).toList();
            UnaryOperator<Node> completion = node -> complete(node, declaration, merged, found);
            definition = format.compile(
                    new CompilationUnit(declaration.node(), contributors, merged.node(), completion), found);
        }
        AmbiguousNumbers.check(merged, found);
        Optional<String> flaw = declaration.generates() ? FileNames.flaw(declaration.name()) : Optional.empty();
        flaw.ifPresent(reason -> found.add(LanguageCodes.UNUSABLE_NAME.at(
                declaration.node().head(),
                "the name " + Wording.quoted(declaration.name())
                        + " cannot be given to the folder of the built files: it " + reason)));
        merged.contributors().forEach(contributor -> found.addAll(flawsTouching(contributor)));

        AllowedWarnings allowances = new AllowedWarnings(merged);
        List<Diagnostic> explained = new RemovedNames(merged).explain(NearNames.withoutDuplicates(found.list()));
        List<Diagnostic> diagnostics = explained.stream()
                .filter(diagnostic -> !allowances.silence(diagnostic))
                .toList();
        Optional<String> label = declaration.node().label().map(Literal::text);
        Optional<Compiled<?>> compiled = definition.map(value -> new Compiled<>(
                format,
                declaration.name(),
                label,
                declaration.node().head(),
                value,
                diagnostics.stream().noneMatch(Diagnostic::isError)));
        return new Result(
                merged,
                compiled,
                diagnostics,
                explained.stream().filter(allowances::silence).toList());
    }

    private Node complete(Node statements, Declaration declaration, Merged merged, Diagnostics found) {
        Node complete = new RequiredProperties(merged.contributors(), found).check(statements);
        if (merged.contributors().size() > 1) {
            NearNames.check(complete, merged, found);
            new DiscardedChanges(declaration, merged, this::mergePart).check(found);
        }
        return complete;
    }

    /** Where the whole is not known, each value can still be wrong on its own. */
    private static void checkValues(Node merged, Diagnostics diagnostics) {
        Diagnostics all = new Diagnostics();
        merged.forEach(node -> {
            if (node.member() instanceof Property<?> property) {
                property.check(property.read(node, all), all);
            }
        });
        diagnostics.addAll(all.list().stream().filter(Diagnostic::isFirmError).toList());
    }

    /** A flaw inside one declaration does not hold up the others in its file; one between them holds up all. */
    private List<Diagnostic> flawsTouching(Declaration declaration) {
        List<Node> declarations = declaration.source().root().children();
        return checkFile(declaration.source()).stream()
                .filter(flaw -> declaration.contains(flaw.span())
                        || declarations.stream()
                                .noneMatch(other -> other.member() instanceof Section
                                        && other.places().whole().contains(flaw.span())))
                .toList();
    }
}

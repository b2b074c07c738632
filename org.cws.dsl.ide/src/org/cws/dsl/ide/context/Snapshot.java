package org.cws.dsl.ide.context;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.compiler.Compilation;
import org.cws.dsl.compiler.Compiler;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.compiler.IncrementalBuild;
import org.cws.dsl.compiler.Merged;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.text.TextEdit;

/** One file and its project, as they are during one request. It serves one thread. */
public final class Snapshot {
    private final Workspace workspace;
    private final Projects projects;
    private final BooleanSupplier cancelled;
    private final Compiler compiler;
    private final ParsedSource source;
    private final Map<Declaration, Merged> merged = new HashMap<>();
    private List<ParsedSource> project;

    /** Work that spans the project ends with a CancellationException once the request is cancelled. */
    public Snapshot(Workspace workspace, Projects projects, Path file, BooleanSupplier cancelled) {
        this.cancelled = cancelled;
        this.workspace = workspace;
        this.projects = projects;
        this.compiler = new Compiler(workspace);
        this.source = readable(workspace, file).orElseGet(() -> workspace.edit(file, ""));
    }

    /** A source, unless its file has gone or is locked. */
    public static Optional<ParsedSource> readable(Workspace workspace, Path file) {
        try {
            return Optional.of(workspace.load(file));
        } catch (FileFailure unreadable) {
            return Optional.empty();
        }
    }

    /** The same file and project as they would be after some edits. */
    public Snapshot after(List<TextEdit> edits) {
        Workspace draft = workspace.draft();
        edits.stream()
                .collect(Collectors.groupingBy(edit -> edit.span().source()))
                .forEach((text, own) -> draft.edit(text.path(), TextEdit.apply(text.content(), own)));
        return new Snapshot(draft, projects, source.path(), cancelled);
    }

    public Workspace workspace() {
        return workspace;
    }

    public Compiler compiler() {
        return compiler;
    }

    public ParsedSource source() {
        return source;
    }

    /** The project's sources, this one among them. */
    public List<ParsedSource> project() {
        if (project == null) {
            Map<Path, ParsedSource> found = new TreeMap<>();
            for (Path file : projects.sourcesAround(source.path())) {
                stopIfCancelled();
                readable(workspace, file).ifPresent(other -> found.put(other.path(), other));
            }
            found.put(source.path(), source);
            project = List.copyOf(found.values());
        }
        return project;
    }

    /** This source and those that use it, directly or not. */
    public List<ParsedSource> users() {
        return project().stream().filter(other -> reaches(other, source)).toList();
    }

    /** One source that has a 'use' line for this one. Only lines that end in its name are followed, which is quick. */
    public Optional<ParsedSource> firstUser() {
        String name = FileNames.folded(source.path().getFileName().toString());
        return projects.sourcesAround(source.path()).stream()
                .flatMap(file -> readable(workspace, file).stream())
                .filter(other -> other.uses().stream()
                        .anyMatch(use ->
                                FileNames.folded(use.values().get(0).text()).endsWith(name)))
                .filter(other -> other != source && reaches(other, source))
                .findFirst();
    }

    public boolean reaches(ParsedSource user, ParsedSource used) {
        return compiler.linker().reachedFrom(user).stream()
                .anyMatch(reached -> reached.path().equals(used.path()));
    }

    public List<Declaration> declarations(Collection<ParsedSource> sources) {
        return sources.stream()
                .flatMap(file -> compiler.linker().scope(file).declarations().stream())
                .toList();
    }

    public Merged merged(Declaration declaration) {
        stopIfCancelled();
        return merged.computeIfAbsent(declaration, compiler::merge);
    }

    /** A declaration's ancestors in the order in which they apply, and then itself. */
    public List<Declaration> layers(Declaration declaration) {
        return merged(declaration).contributors().stream()
                .filter(layer -> layer.node().member() == declaration.node().member())
                .toList();
    }

    /** The other declarations of the project that are made from one, those that generate files first. */
    public Stream<Declaration> heirs(Declaration declaration) {
        return declarations(users()).stream()
                .sorted(Comparator.comparing(other -> !other.generates()))
                .filter(other -> !other.equals(declaration)
                        && merged(other).contributors().contains(declaration));
    }

    /** What a build of some sources marks in this one. */
    public List<Diagnostic> marks(List<ParsedSource> sources) {
        return build(sources).map(build -> build.marks(source.path())).orElseGet(source::diagnostics);
    }

    /** What the command line would find in some sources. */
    public List<Diagnostic> check(List<ParsedSource> sources) {
        return build(sources).map(IncrementalBuild::diagnostics).orElseGet(source::diagnostics);
    }

    private Optional<IncrementalBuild> build(List<ParsedSource> sources) {
        try {
            return Optional.of(Compilation.of(
                    workspace,
                    sources.stream().map(ParsedSource::path).toList(),
                    Compilation.Receiver.checkingWhile(() -> {
                        stopIfCancelled();
                        return true;
                    })));
        } catch (FileFailure goneMeanwhile) {
            return Optional.empty();
        }
    }

    private void stopIfCancelled() {
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
    }
}

package org.cws.dsl.ide;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.cws.dsl.assist.Proposal;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.ide.assist.AutoActivation;
import org.cws.dsl.ide.assist.Completion;
import org.cws.dsl.ide.context.Projects;
import org.cws.dsl.ide.context.Snapshot;
import org.cws.dsl.ide.manual.ManualEntries;
import org.cws.dsl.ide.names.FileMoves;
import org.cws.dsl.ide.names.Link;
import org.cws.dsl.ide.names.Navigation;
import org.cws.dsl.ide.names.Reference;
import org.cws.dsl.ide.names.RenameRefused;
import org.cws.dsl.ide.names.Renaming;
import org.cws.dsl.ide.problems.Problems;
import org.cws.dsl.ide.problems.QuickFixes;
import org.cws.dsl.ide.reading.Colouring;
import org.cws.dsl.ide.reading.Fold;
import org.cws.dsl.ide.reading.Highlight;
import org.cws.dsl.ide.reading.Hover;
import org.cws.dsl.ide.reading.Hovers;
import org.cws.dsl.ide.reading.SourceStructure;
import org.cws.dsl.ide.reading.Swatch;
import org.cws.dsl.ide.reading.Symbol;
import org.cws.dsl.ide.typing.FormattingEdits;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;

/**
 * All that an editor asks about sources, in terms of files and offsets. It is safe for several threads: each call works
 * on the workspace's texts as they were when it began. A file that cannot be read gives empty results.
 */
public final class LanguageService {
    /** The characters besides letters after which an editor should ask for completions. */
    public static final String COMPLETION_TRIGGERS = " @(\"/\\#";

    private static final int SMALL_PROJECT = 20;

    private final Workspace workspace;
    private final Projects projects;
    private final BooleanSupplier cancelled;

    public LanguageService(Workspace workspace, Projects projects) {
        this(workspace, projects, () -> false);
    }

    private LanguageService(Workspace workspace, Projects projects, BooleanSupplier cancelled) {
        this.workspace = workspace;
        this.projects = projects;
        this.cancelled = cancelled;
    }

    /**
     * The service for a file's project with its texts as they are now, for a long question on another thread. A call
     * ends with a CancellationException soon after the condition comes true.
     */
    public LanguageService frozen(Path file, BooleanSupplier isCancelled) {
        Collection<Path> sources = List.copyOf(projects.sourcesAround(file));
        return new LanguageService(workspace.draft(), path -> sources, isCancelled);
    }

    /** What a check of the whole project finds in one file. */
    public List<Diagnostic> diagnostics(Path file) {
        return Problems.in(snapshot(file));
    }

    /**
     * What a file shows before its users have been checked, to be shown while they are. Nothing in a small project,
     * where the whole answer is as quick and marks should not blink.
     */
    public Optional<List<Diagnostic>> earlyDiagnostics(Path file) {
        return projects.sourcesAround(file).size() > SMALL_PROJECT
                ? Optional.of(Problems.early(snapshot(file)))
                : Optional.empty();
    }

    /** The ways to mend a diagnostic of this service, best first. Their edits may be in other files. */
    public List<Fix> fixes(Diagnostic diagnostic) {
        return remedies(diagnostic.span().path(), List.of(diagnostic)).stream()
                .map(QuickFixes.Remedy::fix)
                .toList();
    }

    /** The same for several diagnostics of a file. Whatever only silences one comes last. */
    public List<QuickFixes.Remedy> remedies(Path file, List<Diagnostic> diagnostics) {
        return QuickFixes.of(snapshot(file), diagnostics);
    }

    /** What may be written at an offset and fits the letters before it, best first. */
    public List<Proposal> completions(Path file, int offset) {
        return Completion.at(snapshot(file), offset);
    }

    /** The completions that are worth showing although the author only typed a character. */
    public List<Proposal> completionsWhileTyping(Path file, int offset) {
        return AutoActivation.at(snapshot(file), offset);
    }

    public Optional<Hover> hover(Path file, int offset) {
        return new Hovers(snapshot(file)).at(offset);
    }

    /** Where the manual explains the problem or the word at an offset. */
    public String manualEntry(Path file, int offset) {
        Snapshot snapshot = snapshot(file);
        return ManualEntries.at(snapshot.source(), Problems.in(snapshot), offset);
    }

    public Optional<Link> definition(Path file, int offset) {
        return new Navigation(snapshot(file)).definition(offset);
    }

    /** Every place in the project that names what is named at the offset. */
    public List<Reference> references(Path file, int offset) {
        return new Navigation(snapshot(file)).references(offset);
    }

    /** The references that this file shows by itself. */
    public List<Reference> occurrences(Path file, int offset) {
        return new Navigation(snapshot(file)).occurrences(offset);
    }

    /** The name that a rename at the offset would change. */
    public Span prepareRename(Path file, int offset) throws RenameRefused {
        return new Renaming(snapshot(file), offset).name();
    }

    public List<TextEdit> rename(Path file, int offset, String newName) throws RenameRefused {
        return new Renaming(snapshot(file), offset).to(newName);
    }

    /** The edits that keep 'use' lines true when files or folders move. Ask before they do. */
    public List<TextEdit> useEdits(Map<Path, Path> moves) {
        return new FileMoves(workspace.draft(), moves).edits(projects);
    }

    /** The edits that lay a file out; nothing if it has mistakes that leave its structure in doubt. */
    public Optional<List<TextEdit>> format(Path file) {
        return FormattingEdits.edits(source(file));
    }

    public List<Symbol> outline(Path file) {
        return SourceStructure.outline(source(file));
    }

    public List<Fold> folds(Path file) {
        return SourceStructure.folds(source(file));
    }

    /** The values, statements and blocks around an offset, from the inside out. */
    public List<Span> enclosing(Path file, int offset) {
        return SourceStructure.enclosing(source(file), offset);
    }

    /** Lexical and semantic colouring together, in order and without overlaps. */
    public List<Highlight> highlights(Path file) {
        return Colouring.semantic(source(file));
    }

    public List<Swatch> swatches(Path file) {
        return Swatch.allIn(source(file));
    }

    private ParsedSource source(Path file) {
        return snapshot(file).source();
    }

    private Snapshot snapshot(Path file) {
        return new Snapshot(workspace.draft(), projects, file, cancelled);
    }
}

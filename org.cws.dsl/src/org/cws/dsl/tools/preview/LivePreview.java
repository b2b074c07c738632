package org.cws.dsl.tools.preview;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.Compiler;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.compiler.Scope;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.draw.Easel;
import org.cws.dsl.draw.Tracing;
import org.cws.dsl.edit.EditableDeclaration;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.tools.legacy.LegacyFile;
import org.cws.dsl.tree.Node;

/** Decides what a preview shows as the cursor moves and the text changes. It serves one thread. */
public final class LivePreview {
    /**
     * What to show.
     *
     * @param notice a line to put above the page, or in its place; or nothing
     * @param current false while the text is broken, so that the page may not match it and must not be used to edit it
     * @param target what the page's gestures change: the declaration that it shows
     * @param takesBitmap whether the page can show a bitmap
     */
    public record State(
            Optional<Page> page,
            String notice,
            boolean current,
            Optional<EditableDeclaration> target,
            boolean takesBitmap) {
        public static final State IDLE =
                new State(Optional.empty(), "Put the cursor in a .cws file to see its preview.", true);

        /** A state in which nothing can be changed. */
        public State(Optional<Page> page, String notice, boolean current) {
            this(page, notice, current, Optional.empty(), false);
        }
    }

    /** A declaration, in a form that outlasts changes to its text. */
    private record Subject(Path path, Node.Key key) {
        static Subject of(Declaration declaration) {
            return new Subject(declaration.source().path(), declaration.node().key());
        }
    }

    private static final String LAST_GOOD = "The text has errors; this is the last good picture.";

    private final Workspace workspace;
    private final LegacyPreview legacyPreview = new LegacyPreview();
    private final BitmapPreview bitmapPreview = new BitmapPreview();
    private Optional<Compiled<?>> drawn = Optional.empty();
    private State state = State.IDLE;
    private Optional<Subject> subject = Optional.empty();
    private Set<Declaration> drawnFrom = Set.of();
    private final TracedPictures pictures = new TracedPictures();
    private Easel easel = Easel.blank();
    private boolean good;
    private volatile boolean partsAlone;
    private volatile boolean atPart;

    public LivePreview(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Whether a map or a roster is shown by itself, and so can be changed, even where a definition uses it. Any thread may say. */
    public void showPartsAlone(boolean alone) {
        partsAlone = alone;
    }

    /** Whether the cursor of the last state was in a map or a roster, so that it can be shown alone. Any thread may ask. */
    public boolean isAtPart() {
        return atPart;
    }

    /** The bitmap that a definition is held against, if it is of a kind that takes one. Any thread may say. */
    public void showBitmap(Optional<Path> bitmap) {
        bitmapPreview.choose(bitmap);
    }

    /** Says which picture, if any, lies under the maps of a source. It is asked on the thread that draws. */
    public void trace(Function<Path, Optional<Path>> pictureOfSource) {
        pictures.choose(pictureOfSource);
    }

    /** Whether the bitmap is another, or has been written anew, since the last state. Any thread may ask. */
    public boolean isBitmapOutdated() {
        return bitmapPreview.isOutdated();
    }

    /** The state for a cursor in a file. It holds the same page as before if nothing that the page shows has changed. */
    public State at(Path path, int offset) {
        try {
            Optional<LegacyFile> legacy = LegacyFile.at(path);
            state = legacy.isPresent() ? saved(legacy.get()) : follow(workspace.draft(), Workspace.key(path), offset);
        } catch (FileFailure failure) {
            state = blank(failure.getMessage());
        }
        return bitmapPreview.over(state, drawn);
    }

    private State saved(LegacyFile file) throws FileFailure {
        atPart = false;
        good = false;
        Optional<Page> saved = legacyPreview.of(file);
        drawn = legacyPreview.definition();
        return saved.map(page -> new State(Optional.of(page), page.caution(), true))
                .orElseGet(() -> blank("Too little of the saved files can be read to draw them. See their problems."));
    }

    private State follow(Workspace sources, Path path, int offset) throws FileFailure {
        Compiler compiler = new Compiler(sources);
        ParsedSource source = sources.load(path);
        Scope scope = compiler.linker().scope(source);
        List<Declaration> declared = List.copyOf(scope.declarations());
        boolean unreadable = source.diagnostics().stream().anyMatch(Diagnostic::isError);
        if (unreadable && good && losesAPart(path, declared)) {
            return lastGood();
        } else if (declared.isEmpty()) {
            return blank("This file holds nothing to preview.");
        }
        Declaration chosen = choose(scope.declarationNear(offset).orElseThrow(), declared, sources, compiler);
        Compiler.Result result = compiler.compile(chosen);
        boolean same = subject.equals(Optional.of(Subject.of(chosen)));
        boolean broken = isBroken(result);
        if (broken && same && good) {
            return lastGood();
        }
        Optional<Tracing> tracing = pictures.of(chosen.source().path());
        boolean unchanged =
                same && good && drawnFrom.equals(result.merged().contributors()) && tracing.equals(easel.tracing());
        easel = (same ? easel : Easel.blank()).over(tracing);
        Optional<Page> page = unchanged ? state.page() : Pages.of(chosen, result, Optional.of(easel));
        if (page.isEmpty()) {
            return blank(
                    chosen.isAbstract()
                            ? chosen + " is abstract. Look at a variant that extends it, and then come back."
                            : chosen + " has no picture until what it extends is found.");
        }
        subject = Optional.of(Subject.of(chosen));
        drawnFrom = result.merged().contributors();
        drawn = result.definition();
        good = !broken;
        Optional<EditableDeclaration> target =
                good ? Optional.of(new EditableDeclaration(chosen, sources)) : Optional.empty();
        return new State(
                page, pictures.failure().isEmpty() ? page.get().caution() : pictures.failure(), good, target, false);
    }

    /** Whether a file no longer has a declaration that the page was drawn from. */
    private boolean losesAPart(Path path, List<Declaration> declared) {
        return drawnFrom.stream()
                .map(Subject::of)
                .anyMatch(part -> part.path.equals(path) && find(part, declared).isEmpty());
    }

    private State lastGood() {
        return new State(state.page(), LAST_GOOD, false);
    }

    private State blank(String notice) {
        good = false;
        return new State(Optional.empty(), notice, true);
    }

    /** A map, a roster or an abstract declaration is best seen in a definition: the last one shown, or one beside it. */
    private Declaration choose(Declaration meant, List<Declaration> declared, Workspace sources, Compiler compiler)
            throws FileFailure {
        atPart = !meant.generates() && !meant.isAbstract();
        if (meant.generates() || partsAlone && atPart) {
            return meant;
        }
        List<Declaration> candidates = new ArrayList<>();
        if (subject.isPresent() && sources.exists(subject.get().path)) {
            ParsedSource shown = sources.load(subject.get().path);
            find(subject.get(), compiler.linker().scope(shown).declarations()).ifPresent(candidates::add);
        }
        candidates.addAll(declared);
        return candidates.stream()
                .filter(candidate -> candidate.generates()
                        && compiler.merge(candidate).contributors().contains(meant))
                .findFirst()
                .orElse(meant);
    }

    private static Optional<Declaration> find(Subject wanted, Collection<Declaration> declared) {
        return declared.stream()
                .filter(declaration -> Subject.of(declaration).equals(wanted))
                .findFirst();
    }

    /** Whether parts of the text could not be read or found, as opposed to values that break a rule. */
    private static boolean isBroken(Compiler.Result result) {
        return !result.merged().whole()
                || isDamaged(result.merged().node())
                || result.merged().contributors().stream()
                        .flatMap(part -> part.source().diagnostics().stream())
                        .anyMatch(flaw -> flaw.isError() && result.diagnostics().contains(flaw));
    }

    private static boolean isDamaged(Node node) {
        return node.damaged() || node.children().stream().anyMatch(LivePreview::isDamaged);
    }

    /** Where a span of an older page stands in its file now, supposing that one stretch of the text has changed. */
    public static Span relocate(Span span, Workspace workspace) throws FileFailure {
        if (LegacyFile.at(span.path()).isPresent()) {
            return span; // Its page follows each save.
        }
        SourceText now = workspace.load(span.path()).text();
        String before = span.source().content();
        int common = Arrays.mismatch(before.toCharArray(), now.content().toCharArray());
        if (common < 0 || span.end() <= common) {
            return now.span(span.start(), span.end());
        }
        int shift = now.content().length() - before.length();
        return now.content().endsWith(before.substring(span.start()))
                ? now.span(span.start() + shift, span.end() + shift)
                : now.span(Math.min(common, span.start()), Math.min(common, span.start()));
    }
}

package org.cws.dsl.ui.editor;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.ide.LanguageService;
import org.cws.dsl.ide.names.Reference;
import org.cws.dsl.ide.reading.Colouring;
import org.cws.dsl.ide.reading.Fold;
import org.cws.dsl.ide.reading.Highlight;
import org.cws.dsl.ide.reading.Swatch;
import org.cws.dsl.ide.reading.Symbol;
import org.cws.dsl.ui.Background;
import org.cws.dsl.ui.LiveSources;
import org.cws.dsl.ui.Settings;
import org.cws.dsl.ui.outline.SourceOutline;
import org.cws.dsl.ui.project.Markers;
import org.eclipse.jface.text.IDocumentExtension4;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IVerticalRuler;
import org.eclipse.jface.text.source.IVerticalRulerInfo;
import org.eclipse.jface.text.source.projection.ProjectionViewer;

/** Keeps all that an editor shows of its source up to date, as any source changes and as the caret moves. */
final class EditorUpdater {
    /** A word that is half typed should not be underlined yet. */
    private static final int PROBLEMS_DELAY = 300;

    private static final String OCCURRENCE = "org.cws.dsl.ui.occurrence";

    /** What depends on this source alone. */
    private record Reading(List<Highlight> highlights, List<Swatch> swatches, List<Fold> folds, List<Symbol> symbols) {
        static Reading of(Path path, LanguageService services) {
            return new Reading(
                    services.highlights(path), services.swatches(path), services.folds(path), services.outline(path));
        }
    }

    private final SourceEditor editor;
    private final ProjectionViewer viewer;
    private final Colourer colourer;
    private final SwatchProvider swatches;
    private final SourceOutline outline;
    private final BackgroundQuery lexing;
    private final BackgroundQuery reading;
    private final BackgroundQuery checking;
    private final BackgroundQuery marking;
    private final AnnotationGroup problems = new AnnotationGroup(ProblemAnnotation.class::isInstance);
    private final AnnotationGroup occurrences =
            new AnnotationGroup(annotation -> OCCURRENCE.equals(annotation.getType()));
    private final Runnable listener = () -> Background.inUi(this::update);
    private long readStamp;

    EditorUpdater(SourceEditor editor, Colourer colourer, SwatchProvider swatches, SourceOutline outline) {
        this.editor = editor;
        this.viewer = editor.viewer();
        this.colourer = colourer;
        this.swatches = swatches;
        this.outline = outline;
        lexing = new BackgroundQuery(viewer);
        reading = new BackgroundQuery(viewer);
        checking = new BackgroundQuery(viewer);
        marking = new BackgroundQuery(viewer);
        LiveSources.addListener(listener);
        viewer.addPostSelectionChangedListener(event -> {
            markOccurrences();
            outline.follow();
        });
    }

    /** Begins with a new input. Colours by spelling come first, because the first parse of all takes a while. */
    void restart() {
        readStamp = Long.MIN_VALUE;
        if (viewer.getDocument() != null) {
            String text = viewer.getDocument().get();
            lexing.compute(0, () -> Colouring.lexical(text), colourer::show);
            update();
        }
    }

    void dispose() {
        LiveSources.removeListener(listener);
        List.of(lexing, reading, checking, marking).forEach(BackgroundQuery::cancel);
    }

    private void update() {
        Path path = editor.path();
        if (path == null || !(viewer.getDocument() instanceof IDocumentExtension4 document)) {
            return;
        }
        long stamp = document.getModificationStamp();
        if (stamp != readStamp) {
            reading.ask(services -> Reading.of(path, services), result -> {
                readStamp = stamp;
                show(result);
            });
        }
        checking.computeInSteps(
                PROBLEMS_DELAY,
                (isCancelled, answers) -> {
                    LanguageService services = LiveSources.services().frozen(path, isCancelled);
                    services.earlyDiagnostics(path).ifPresent(answers);
                    answers.accept(services.diagnostics(path));
                },
                this::showProblems);
    }

    private void showProblems(List<Diagnostic> found) {
        List<Diagnostic> diagnostics = Settings.graded(found);
        problems.show(
                viewer.getAnnotationModel(),
                diagnostics,
                ProblemAnnotation::new,
                problem -> Markers.underlined(problem.span()));
        editor.showSeverity(diagnostics.stream().map(Diagnostic::severity).min(Comparator.naturalOrder()));
        markOccurrences();
    }

    private void show(Reading result) {
        lexing.cancel();
        colourer.show(result.highlights());
        swatches.show(viewer, result.swatches());
        FoldingRegions.show(viewer, result.folds());
        // The margin does not repaint by itself for folds that have only moved.
        if (editor.getAdapter(IVerticalRulerInfo.class) instanceof IVerticalRuler ruler) {
            ruler.update();
        }
        outline.show(result.symbols());
    }

    private void markOccurrences() {
        Path path = editor.path();
        int offset = viewer.getSelectedRange().x;
        boolean wanted = path != null && Settings.isOn(Settings.MARK_OCCURRENCES);
        marking.ask(
                services -> wanted ? services.occurrences(path, offset) : List.<Reference>of(),
                found -> occurrences.show(
                        viewer.getAnnotationModel(), found, EditorUpdater::occurrence, Reference::span));
    }

    private static Annotation occurrence(Reference reference) {
        return new Annotation(OCCURRENCE, false, "A use of " + reference.span().text());
    }
}

package org.cws.dsl.ui.editor;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.ide.LanguageService;
import org.cws.dsl.ui.Editors;
import org.cws.dsl.ui.Icons;
import org.cws.dsl.ui.LiveSources;
import org.cws.dsl.ui.SourceFiles;
import org.cws.dsl.ui.project.Markers;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.swt.graphics.Image;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.IMarkerResolution2;
import org.eclipse.ui.IMarkerResolutionGenerator2;
import org.eclipse.ui.IMarkerResolutionRelevance;
import org.eclipse.ui.texteditor.ITextEditor;

/** Offers quick fixes in the Problems view. */
public final class MarkerFixes implements IMarkerResolutionGenerator2 {
    @Override
    public boolean hasResolutions(IMarker marker) {
        return Markers.isDiagnostic(marker) && SourceFiles.isSource(marker.getResource());
    }

    /** Unsaved edits may have moved the problem, so it is the nearest that has the marker's words. */
    @Override
    public IMarkerResolution[] getResolutions(IMarker marker) {
        String message = marker.getAttribute(IMarker.MESSAGE, "");
        int offset = marker.getAttribute(IMarker.CHAR_START, 0);
        LanguageService services = LiveSources.services();
        List<Fix> fixes = SourceFiles.pathOf(marker.getResource()).stream()
                .flatMap(path -> services.diagnostics(path).stream())
                .filter(diagnostic -> Markers.message(diagnostic).equals(message))
                .min(Comparator.comparingInt(
                        diagnostic -> Math.abs(diagnostic.span().start() - offset)))
                .stream()
                .flatMap(diagnostic -> services.fixes(diagnostic).stream())
                .toList();
        return IntStream.range(0, fixes.size())
                .mapToObj(index -> new Resolution(fixes.get(index), fixes.size() - index))
                .toArray(IMarkerResolution[]::new);
    }

    /** Without a relevance, the dialog would sort by label, and "Add @allow" would come first. */
    private record Resolution(Fix fix, int relevance) implements IMarkerResolution2, IMarkerResolutionRelevance {
        @Override
        public int getRelevanceForResolution() {
            return relevance;
        }

        @Override
        public String getLabel() {
            return fix.title();
        }

        @Override
        public String getDescription() {
            return fix.title();
        }

        @Override
        public Image getImage() {
            return Icons.image("fix");
        }

        /** Saving takes the problem from the view, but is not done where it would save other edits too. */
        @Override
        public void run(IMarker marker) {
            List<ITextEditor> clean = Editors.byFile(fix.edits()).keySet().stream()
                    .flatMap(path -> Editors.open(path).stream())
                    .filter(editor -> !editor.isDirty())
                    .toList();
            if (Editors.apply(fix.edits())) {
                clean.forEach(editor -> editor.doSave(new NullProgressMonitor()));
            }
        }
    }
}

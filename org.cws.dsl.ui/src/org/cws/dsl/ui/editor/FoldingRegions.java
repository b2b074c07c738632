package org.cws.dsl.ui.editor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.cws.dsl.ide.reading.Fold;
import org.cws.dsl.text.SourceText;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.projection.ProjectionAnnotation;
import org.eclipse.jface.text.source.projection.ProjectionAnnotationModel;
import org.eclipse.jface.text.source.projection.ProjectionViewer;

/** Offers blocks and comments for folding. */
final class FoldingRegions {
    private FoldingRegions() {}

    /** A fold that is there already stays as it is, open or closed. */
    static void show(ProjectionViewer viewer, List<Fold> folds) {
        ProjectionAnnotationModel model = viewer.getProjectionAnnotationModel();
        if (model == null) {
            return;
        }
        Set<Position> missing =
                folds.stream().map(FoldingRegions::linesOf).collect(Collectors.toCollection(HashSet::new));
        List<Annotation> stale = new ArrayList<>();
        model.getAnnotationIterator().forEachRemaining(annotation -> {
            if (!missing.remove(model.getPosition(annotation))) {
                stale.add(annotation);
            }
        });
        if (!stale.isEmpty() || !missing.isEmpty()) {
            Map<Annotation, Position> added = new HashMap<>();
            missing.forEach(position -> added.put(new ProjectionAnnotation(), position));
            model.modifyAnnotations(stale.toArray(Annotation[]::new), added, null);
        }
    }

    private static Position linesOf(Fold fold) {
        SourceText source = fold.span().source();
        int start = source.line(fold.span().line()).start();
        int last = source.lineOf(fold.span().end());
        int end = last < source.lineCount()
                ? source.line(last + 1).start()
                : source.content().length();
        return new Position(start, end - start);
    }
}

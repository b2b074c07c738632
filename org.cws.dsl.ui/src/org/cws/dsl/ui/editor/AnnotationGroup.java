package org.cws.dsl.ui.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.cws.dsl.text.Span;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.jface.text.source.IAnnotationModelExtension;

/**
 * A set of annotations that is replaced as a whole. Two editors of one file share its model, where only the later set
 * of a kind stays.
 */
record AnnotationGroup(Predicate<Annotation> ofKind) {
    /** More than a reader can use, and few enough to paint at once. */
    private static final int MOST = 1000;

    <T> void show(IAnnotationModel model, List<T> items, Function<T, Annotation> annotation, Function<T, Span> place) {
        if (model instanceof IAnnotationModelExtension replaceable) {
            List<Annotation> old = new ArrayList<>();
            model.getAnnotationIterator().forEachRemaining(old::add);
            Function<T, Position> position = place.andThen(span -> new Position(span.start(), span.length()));
            replaceable.replaceAnnotations(
                    old.stream().filter(ofKind).toArray(Annotation[]::new),
                    items.stream().limit(MOST).collect(Collectors.toMap(annotation, position)));
        }
    }
}

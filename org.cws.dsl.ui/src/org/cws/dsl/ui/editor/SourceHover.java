package org.cws.dsl.ui.editor;

import java.util.List;
import org.cws.dsl.ide.LanguageService;
import org.cws.dsl.ui.LiveSources;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.source.Annotation;

/** Explains what is under the pointer in a source: its problems with their fixes, and its meaning. */
public final class SourceHover extends ExplainingHover {
    private final SourceEditor editor;

    public SourceHover(SourceEditor editor) {
        this.editor = editor;
    }

    @Override
    void explain(IDocument document, int offset, List<Annotation> marks, HoverText info) {
        LanguageService services = LiveSources.services();
        for (Annotation mark : marks) {
            if (mark instanceof ProblemAnnotation problem) {
                write(problem.diagnostic(), services.fixes(problem.diagnostic()), info);
            }
        }
        services.hover(editor.path(), offset).ifPresent(hover -> write(hover, info));
    }
}

package org.cws.dsl.ui.editor;

import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.ui.project.Markers;
import org.eclipse.jface.text.quickassist.IQuickFixableAnnotation;
import org.eclipse.jface.text.source.Annotation;

/** A diagnostic of the text as it is now, saved or not. */
public final class ProblemAnnotation extends Annotation implements IQuickFixableAnnotation {
    private final Diagnostic diagnostic;

    ProblemAnnotation(Diagnostic diagnostic) {
        super(
                "org.eclipse.ui.workbench.texteditor." + diagnostic.severity().word(),
                false,
                Markers.message(diagnostic));
        this.diagnostic = diagnostic;
    }

    public Diagnostic diagnostic() {
        return diagnostic;
    }

    @Override
    public void setQuickFixable(boolean state) {
        // The diagnostic decides.
    }

    @Override
    public boolean isQuickFixableStateSet() {
        return true;
    }

    @Override
    public boolean isQuickFixable() {
        return !diagnostic.details().fixes().isEmpty() || diagnostic.code().isAllowable();
    }
}

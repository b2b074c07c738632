package org.cws.dsl.diagnostic;

import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Span;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;

/**
 * A kind of diagnostic. Its id never changes, because sources and scripts refer to it.
 *
 * @param explanation what it means, what the game would do, and how to mend it
 */
public record Code(String id, Severity severity, Risk risk, String explanation) {
    public Diagnostic at(Span span, String message) {
        return new Diagnostic(this, severity, span, message, Diagnostic.Details.NONE);
    }

    public Diagnostic at(EObject object, String message) {
        return at(Origins.of(object), message);
    }

    public Diagnostic at(EObject object, EStructuralFeature feature, String message) {
        return at(Origins.of(object, feature), message);
    }

    public Diagnostic at(EObject object, EStructuralFeature feature, int index, String message) {
        return at(Origins.of(object, feature, index), message);
    }

    /** Whether {@code @allow} may name it. */
    public boolean isAllowable() {
        return severity != Severity.ERROR || risk != Risk.NONE;
    }
}

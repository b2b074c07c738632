package org.cws.dsl.xtext;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.compiler.Format;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.model.Definition;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.eclipse.emf.common.util.BasicDiagnostic;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.validation.CheckType;
import org.eclipse.xtext.validation.FeatureBasedDiagnostic;
import org.eclipse.xtext.validation.ValidationMessageAcceptor;

/**
 * Applies a format's rules to a definition that has no text. A finding is known by its span, so the rules get a copy in
 * which each object and feature has a span of its own, and that span leads back to the original.
 */
public final class DefinitionValidation {
    /** The feature is null for an object as a whole. */
    private record Subject(EObject object, EStructuralFeature feature) {}

    private final List<Subject> subjects = new ArrayList<>();
    private final EcoreUtil.Copier copies = new EcoreUtil.Copier();
    private final Diagnostics found = new Diagnostics();

    private DefinitionValidation() {}

    public static <D> List<FeatureBasedDiagnostic> of(Format<D> format, Definition definition) {
        DefinitionValidation validation = new DefinitionValidation();
        EObject copy = validation.placedCopy(definition);
        // The rules rely on a model that is whole.
        if (!validation.found.hasErrors()) {
            format.validate(format.definitionClass().cast(copy), validation.found);
        }
        return validation.found.list().stream()
                .filter(finding -> finding.isFirmError()
                        || !definition.getAllowed().contains(finding.code().id()))
                .map(validation::onTheOriginal)
                .toList();
    }

    private EObject placedCopy(Definition definition) {
        EObject copy = copies.copy(definition);
        copies.copyReferences();
        subjects.add(new Subject(definition, null));
        for (EObject object : copies.keySet()) {
            subjects.add(new Subject(object, null));
            object.eClass().getEAllStructuralFeatures().stream()
                    .filter(feature -> !feature.isDerived())
                    .forEach(feature -> subjects.add(new Subject(object, feature)));
        }
        SourceText places = new SourceText(Path.of(""), " ".repeat(subjects.size()));
        for (int index = 0; index < subjects.size(); index++) {
            place(subjects.get(index), places.span(index, index + 1));
        }
        return copy;
    }

    private void place(Subject subject, Span span) {
        EObject copy = copies.get(subject.object);
        if (subject.feature == null) {
            Origins.place(copy, span);
            return;
        }
        Object value = subject.object.eGet(subject.feature);
        String name =
                "the " + subject.feature.getName() + " of this " + copy.eClass().getName();
        if (subject.feature.isRequired() && (value == null || value instanceof List<?> list && list.isEmpty())) {
            found.add(LanguageCodes.MISSING_PROPERTY.at(span, name + " is not set"));
        } else if (value instanceof EObject target
                && !copies.containsKey(target)
                && target != subject.object.eContainer()) {
            found.add(LanguageCodes.UNKNOWN_NAME.at(span, name + " is no part of the mod"));
        } else if (copy.eIsSet(subject.feature)
                || value instanceof Number
                        && !subject.feature.isUnsettable()
                        && subject.feature.getDefaultValueLiteral() == null) {
            // A place would make a value count as stated. A number without a default always is.
            Origins.note(copy, subject.feature, Sourced.of(value, span));
        }
    }

    private FeatureBasedDiagnostic onTheOriginal(Diagnostic finding) {
        Subject subject = subjects.get(finding.span().start());
        int severity =
                switch (finding.severity()) {
                    case ERROR -> BasicDiagnostic.ERROR;
                    case WARNING -> BasicDiagnostic.WARNING;
                    case INFO -> BasicDiagnostic.INFO;
                };
        return new FeatureBasedDiagnostic(
                severity,
                finding.message(),
                subject.object,
                subject.feature,
                ValidationMessageAcceptor.INSIGNIFICANT_INDEX,
                CheckType.FAST,
                finding.code().id());
    }
}

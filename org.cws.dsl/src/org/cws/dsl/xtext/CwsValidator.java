package org.cws.dsl.xtext;

import com.google.inject.Inject;
import com.google.inject.Provider;
import java.util.List;
import org.cws.dsl.cws.CwsPackage;
import org.cws.dsl.cws.SourceFile;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.text.Span;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.xtext.diagnostics.Severity;
import org.eclipse.xtext.serializer.ISerializer;
import org.eclipse.xtext.validation.AbstractDeclarativeValidator;
import org.eclipse.xtext.validation.Check;

/** Reports what 'cws check' would, with its codes and words. A model without a text of its own gets no positions. */
public class CwsValidator extends AbstractDeclarativeValidator {
    @Inject
    private Provider<ISerializer> serializer;

    @Override
    protected List<EPackage> getEPackages() {
        return List.of(CwsPackage.eINSTANCE);
    }

    /** A model that was loaded from XMI is checked too. */
    @Override
    public boolean isLanguageSpecific() {
        return false;
    }

    /** Xtext would swallow a NullPointerException, and the source would pass for sound. */
    @Override
    protected void handleExceptionDuringValidation(Throwable failure) {
        throw new IllegalStateException(failure);
    }

    @Check
    public void checkAsTheCompilerDoes(SourceFile source) throws FileFailure {
        Resource resource = source.eResource();
        boolean hasText = CwsResource.asParsed(resource).isPresent();
        for (Diagnostic found :
                ResourceSetSources.around(resource, serializer.get()).diagnostics(resource)) {
            Severity severity = Severity.valueOf(found.severity().name());
            Span span = found.span();
            String code = found.code().id();
            if (hasText) {
                getChain().add(createDiagnostic(severity, found.message(), source, span.start(), span.length(), code));
            } else {
                getChain().add(createDiagnostic(severity, found.message(), source, null, INSIGNIFICANT_INDEX, code));
            }
        }
    }
}

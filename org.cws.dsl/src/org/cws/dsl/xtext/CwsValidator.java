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
import org.eclipse.xtext.serializer.ISerializer;
import org.eclipse.xtext.validation.AbstractDeclarativeValidator;
import org.eclipse.xtext.validation.Check;
import org.eclipse.xtext.validation.ValidationMessageAcceptor;

/** Reports what 'cws check' would, with its codes and words. */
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

    @Check
    public void checkAsTheCompilerDoes(SourceFile source) throws FileFailure {
        ValidationMessageAcceptor acceptor = getMessageAcceptor();
        for (Diagnostic found :
                ResourceSetSources.around(source.eResource(), serializer.get()).diagnostics(source.eResource())) {
            Span span = found.span();
            String code = found.code().id();
            switch (found.severity()) {
                case ERROR -> acceptor.acceptError(found.message(), source, span.start(), span.length(), code);
                case WARNING -> acceptor.acceptWarning(found.message(), source, span.start(), span.length(), code);
                case INFO -> acceptor.acceptInfo(found.message(), source, span.start(), span.length(), code);
            }
        }
    }
}

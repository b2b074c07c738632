package org.cws.dsl.xtext;

import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.util.IAcceptor;
import org.eclipse.xtext.validation.Issue;
import org.eclipse.xtext.validation.ResourceValidatorImpl;

/** Leaves syntax and linking errors to {@link CwsValidator}, so that each mistake has one message. */
public class CwsResourceValidator extends ResourceValidatorImpl {
    @Override
    protected void collectResourceDiagnostics(Resource resource, CancelIndicator monitor, IAcceptor<Issue> acceptor) {
        // The compiler's diagnostics include them.
    }
}

package org.cws.dsl.xtext;

import com.google.inject.Inject;
import com.google.inject.Provider;
import java.util.List;
import org.cws.dsl.compiler.Compiler;
import org.cws.dsl.cws.CwsPackage;
import org.cws.dsl.cws.TopLevelDeclaration;
import org.cws.dsl.syntax.GrammarRules;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.naming.IQualifiedNameProvider;
import org.eclipse.xtext.scoping.IScope;
import org.eclipse.xtext.scoping.IScopeProvider;
import org.eclipse.xtext.scoping.Scopes;
import org.eclipse.xtext.serializer.ISerializer;

/** Offers the declarations that the compiler lets a declaration name. */
public class CwsScopeProvider implements IScopeProvider {
    @Inject
    private Provider<ISerializer> serializer;

    @Inject
    private IQualifiedNameProvider names;

    @Override
    public IScope getScope(EObject context, EReference reference) {
        TopLevelDeclaration holder = EcoreUtil2.getContainerOfType(context, TopLevelDeclaration.class);
        if (holder == null) {
            return IScope.NULLSCOPE;
        }
        Resource resource = context.eResource();
        ResourceSetSources sources = ResourceSetSources.around(resource, serializer.get());
        Compiler compiler = new Compiler(sources.workspace());
        EClass wanted = reference == CwsPackage.Literals.EXTENDS_CLAUSE__PARENTS
                ? holder.eClass()
                : reference.getEReferenceType();
        String kind = GrammarRules.keywordOf(wanted).orElseThrow();
        List<EObject> visible = compiler.linker().scope(sources.source(resource)).declarations().stream()
                .filter(declaration -> ResourceSetSources.isObjectOf(declaration, holder))
                .flatMap(declaration -> compiler.nameable(declaration, kind).stream())
                .<EObject>flatMap(declaration -> sources.objectOf(declaration, resource.getResourceSet()).stream())
                .toList();
        return Scopes.scopeFor(visible, names, IScope.NULLSCOPE);
    }
}

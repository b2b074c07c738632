package org.cws.dsl.xtext;

import com.google.inject.Inject;
import com.google.inject.Provider;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.Compiler;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.model.Definition;
import org.eclipse.xtext.resource.DerivedStateAwareResource;
import org.eclipse.xtext.resource.IDerivedStateComputer;
import org.eclipse.xtext.serializer.ISerializer;

/** Puts what each concrete declaration means after a resource's parsed root, unless the declaration has an error. */
public class CwsDerivedStateComputer implements IDerivedStateComputer {
    @Inject
    private Provider<ISerializer> serializer;

    /** Nothing links to a definition, so the index needs none. */
    @Override
    public void installDerivedState(DerivedStateAwareResource resource, boolean preLinkingPhase) {
        if (preLinkingPhase || CwsResource.rootOf(resource).isEmpty()) {
            return;
        }
        ResourceSetSources sources = ResourceSetSources.around(resource, serializer.get());
        Compiler compiler = new Compiler(sources.workspace());
        for (Declaration declaration :
                compiler.linker().scope(sources.source(resource)).declarations()) {
            Compiler.Result result = compiler.compile(declaration);
            result.definition().filter(Compiled::valid).ifPresent(compiled -> {
                Definition definition = (Definition) compiled.definition();
                definition.setName(compiled.name());
                definition.setLabel(compiled.label().orElse(null));
                result.allowed().stream()
                        .map(found -> found.code().id())
                        .distinct()
                        .forEach(definition.getAllowed()::add);
                resource.getContents().add(definition);
            });
        }
    }

    @Override
    public void discardDerivedState(DerivedStateAwareResource resource) {
        resource.getContents().removeIf(Definition.class::isInstance);
    }
}

package org.cws.dsl.xtext;

import com.google.inject.Inject;
import com.google.inject.Provider;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.Compilation;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.DiagnosticRenderer;
import org.cws.dsl.io.FileFailure;
import org.eclipse.emf.common.util.WrappedException;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.xtext.generator.AbstractGenerator;
import org.eclipse.xtext.generator.IFileSystemAccess2;
import org.eclipse.xtext.generator.IGeneratorContext;
import org.eclipse.xtext.serializer.ISerializer;

/** Writes what 'cws build' would: each definition's files in a folder of its name. */
public class CwsGenerator extends AbstractGenerator {
    @Inject
    private Provider<ISerializer> serializer;

    /** An error may lie in a used file that nobody validates, so it is thrown once the sound definitions are written. */
    @Override
    public void doGenerate(Resource resource, IFileSystemAccess2 output, IGeneratorContext context) {
        Workspace workspace =
                ResourceSetSources.around(resource, serializer.get()).workspace();
        try {
            Path source = ResourceSetSources.pathOf(resource);
            List<Diagnostic> found =
                    Compilation.run(workspace, List.of(source), definition -> write(definition, output));
            Optional<Diagnostic> error = Diagnostic.firstError(found);
            if (error.isPresent()) {
                throw new IllegalArgumentException(
                        new DiagnosticRenderer(source.getParent(), false).render(error.get()));
            }
        } catch (FileFailure failure) {
            throw new WrappedException(failure.getMessage(), failure);
        }
    }

    private static void write(Compiled<?> definition, IFileSystemAccess2 output) {
        if (definition.valid()) {
            definition
                    .files()
                    .forEach(file -> output.generateFile(
                            definition.name() + "/" + file.name(), new ByteArrayInputStream(file.bytes())));
        }
    }
}

package org.cws.dsl.tests.xtext;

import com.google.inject.Inject;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Project;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.xtext.generator.GeneratorContext;
import org.eclipse.xtext.generator.IFileSystemAccess;
import org.eclipse.xtext.generator.IGenerator2;
import org.eclipse.xtext.generator.InMemoryFileSystemAccess;
import org.eclipse.xtext.testing.InjectWith;
import org.eclipse.xtext.testing.extensions.InjectionExtension;
import org.eclipse.xtext.testing.validation.ValidationTestHelper;
import org.eclipse.xtext.validation.IResourceValidator;
import org.junit.jupiter.api.extension.ExtendWith;

/** Uses the language as another Xtext or EMF program would, in a plain resource set. */
@ExtendWith(InjectionExtension.class)
@InjectWith(CwsInjectorProvider.class)
abstract class XtextTest {
    final ResourceSet resources = new ResourceSetImpl();

    @Inject
    ValidationTestHelper validation;

    @Inject
    IResourceValidator validator;

    @Inject
    private IGenerator2 generator;

    Resource load(Path file) {
        return resources.getResource(URI.createFileURI(file.toString()), true);
    }

    Resource example(String name) {
        return load(Checkout.EXAMPLES.resolve(name));
    }

    /** Each file by its path, with a character for each byte. */
    Map<String, String> generate(Resource resource) {
        InMemoryFileSystemAccess output = new InMemoryFileSystemAccess();
        generator.doGenerate(resource, output, new GeneratorContext());
        Map<String, String> files = new TreeMap<>();
        output.getBinaryFiles()
                .forEach((name, bytes) -> files.put(
                        name.substring(IFileSystemAccess.DEFAULT_OUTPUT.length()),
                        new String(bytes, StandardCharsets.ISO_8859_1)));
        return files;
    }

    static Map<String, String> builtByTheCommandLine(Path sources, Path scratch) throws IOException {
        Project project = new Project(scratch);
        project.run("build", sources.toString()).succeeded();
        return project.snapshot("generated");
    }
}

package org.cws.dsl.tests.xtext;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.tests.support.Cases;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Run;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.ecore.xmi.XMIResource;
import org.eclipse.xtext.validation.CheckMode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Xtext's validator and generator give the diagnostics of 'cws check' and the bytes of 'cws build'. */
class SameAsTheCommandLineTest extends XtextTest {
    @TempDir
    Path folder;

    private List<Resource> loadAll(Path sources) throws FileFailure {
        return SourceFinder.find(List.of(sources)).stream().map(this::load).toList();
    }

    private Map<String, String> generateAll(List<Resource> all) {
        Map<String, String> files = new TreeMap<>();
        for (Resource resource : all) {
            assertEquals(List.of(), validator.validate(resource, CheckMode.ALL, null));
            files.putAll(generate(resource));
        }
        return files;
    }

    @Test
    void theExamplesGenerateTheSameBytes() throws Exception {
        assertEquals(builtByTheCommandLine(Checkout.EXAMPLES, folder), generateAll(loadAll(Checkout.EXAMPLES)));
    }

    /** Each XMI file takes its source's place, under the name that the 'use' lines know. */
    @Test
    void theExamplesSurviveXmi() throws Exception {
        List<Resource> parsed = loadAll(Checkout.EXAMPLES);
        EcoreUtil.resolveAll(resources);
        List<Resource> copies = new ArrayList<>();
        for (Resource source : parsed) {
            Path relative = Checkout.EXAMPLES.relativize(Path.of(source.getURI().toFileString()));
            Resource copy = resources.createResource(URI.createFileURI(folder.resolve(relative) + ".xmi"));
            copy.getContents().addAll(source.getContents());
            copies.add(copy);
        }
        for (Resource copy : copies) {
            copy.save(Map.of());
        }
        resources.getResources().clear();

        List<Resource> reloaded = copies.stream()
                .map(copy -> resources.getResource(copy.getURI(), true))
                .toList();
        EcoreUtil.resolveAll(resources);
        assertEquals(Map.of(), EcoreUtil.UnresolvedProxyCrossReferencer.find(resources));
        assertEquals(reloaded, resources.getResources());
        for (Resource resource : reloaded) {
            assertInstanceOf(XMIResource.class, resource);
            resource.setURI(resource.getURI().trimFileExtension());
        }
        assertEquals(builtByTheCommandLine(Checkout.EXAMPLES, folder), generateAll(reloaded));
    }

    @TestFactory
    Stream<DynamicTest> theFlawedSourcesHaveTheSameDiagnostics() throws FileFailure {
        Path cases = Cases.FOLDER;
        return SourceFinder.find(List.of(cases)).stream()
                .filter(file -> !file.getFileName().toString().startsWith("_"))
                .map(file -> DynamicTest.dynamicTest(cases.relativize(file).toString(), () -> {
                    resources.getResources().clear();
                    assertEquals(
                            checked(file),
                            validation.validate(load(file)).stream()
                                    .map(issue -> issue.getLineNumber() + " " + issue.getSeverity() + " "
                                            + issue.getCode() + ": " + issue.getMessage())
                                    .sorted()
                                    .toList());
                }));
    }

    private static List<String> checked(Path file) {
        String name = file.getFileName().toString();
        return JsonParser.parseString(Run.in(file.getParent(), "check", name, "--format", "json")
                        .out())
                .getAsJsonArray()
                .asList()
                .stream()
                .map(JsonObject.class::cast)
                .filter(found -> name.equals(found.get("file").getAsString()))
                .map(found -> found.get("line") + " "
                        + found.get("severity").getAsString().toUpperCase(Locale.ROOT) + " "
                        + found.get("code").getAsString() + ": "
                        + found.get("message").getAsString())
                .sorted()
                .toList();
    }

    @Test
    void aFlawSurvivesXmi() throws IOException {
        Resource source = load(Project.withExamples(folder).variant("V", "union { cash 1.000 }"));
        Resource copy = resources.createResource(source.getURI().appendFileExtension("xmi"));
        EcoreUtil.resolveAll(source);
        copy.getContents().addAll(source.getContents());
        copy.save(Map.of());
        resources.getResources().clear();
        assertEquals(
                List.of("ambiguous-number: 1.000 is read as 1"),
                validator.validate(resources.getResource(copy.getURI(), true), CheckMode.ALL, null).stream()
                        .map(issue -> issue.getCode() + ": " + issue.getMessage())
                        .toList());
    }

    @Test
    void anErrorInAUsedFileIsNotPassedOver() throws IOException {
        Project project = Project.withExamples(folder);
        project.write("1861.cws", project.read("1861.cws").replace("cash 250", "cash lots"));
        Resource variant = load(project.variant("V", ""));
        assertTrue(assertThrows(IllegalArgumentException.class, () -> generate(variant))
                .getMessage()
                .startsWith("error[wrong-value]: cash takes"));
    }
}

package org.cws.dsl.tests.xtext;

import static java.util.stream.StreamSupport.stream;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.inject.Inject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.cws.dsl.cws.ArmyElement;
import org.cws.dsl.cws.CityElement;
import org.cws.dsl.cws.CommandersBlock;
import org.cws.dsl.cws.CwsFactory;
import org.cws.dsl.cws.CwsPackage;
import org.cws.dsl.cws.ExtendsClause;
import org.cws.dsl.cws.MapBlock;
import org.cws.dsl.cws.Quantity;
import org.cws.dsl.cws.ScenarioDeclaration;
import org.cws.dsl.cws.Setting;
import org.cws.dsl.cws.SourceFile;
import org.cws.dsl.cws.Statement;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Sources;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.naming.IQualifiedNameProvider;
import org.eclipse.xtext.scoping.IScopeProvider;
import org.eclipse.xtext.testing.util.ParseHelper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The EMF model has the domain's classes, and its references lead where the compiler's do. */
class ModelTest extends XtextTest {
    @Inject
    private ParseHelper<SourceFile> parser;

    @Inject
    private IQualifiedNameProvider names;

    @Inject
    private IScopeProvider scopes;

    private static <T extends EObject> List<T> all(EObject root, Class<T> type) {
        return EcoreUtil2.getAllContentsOfType(root, type);
    }

    private static <T extends EObject> T first(Resource resource, Class<T> type) {
        return all(resource.getContents().get(0), type).get(0);
    }

    @Test
    void referencesLeadAcrossFiles() {
        ScenarioDeclaration sumter = (ScenarioDeclaration) first(example("civil-war/1862.cws"), ExtendsClause.class)
                .getParents()
                .get(0);
        assertEquals("Sumter", sumter.getName());
        assertEquals("1861.cws", sumter.eResource().getURI().lastSegment());
        assertEquals(
                40,
                all(all(sumter, MapBlock.class).get(0).getMap(), CityElement.class)
                        .size());
        assertEquals(
                List.of("Federals", "Confederates"),
                all(sumter, CommandersBlock.class).stream()
                        .map(block -> block.getRoster().getName())
                        .toList());
        assertEquals(
                "Sumter.union.McDowell",
                names.getFullyQualifiedName(all(sumter, ArmyElement.class).get(0))
                        .toString());
    }

    @Test
    void aScopeHoldsWhatTheCompilerCanName(@TempDir Path folder) throws IOException {
        Project project = Project.withExamples(folder);
        Resource variant = load(
                project.write("v.cws", "use \"1861.cws\" map Own {} scenario V extends Sumter { map DividedStates }"));
        MapBlock block = first(variant, MapBlock.class);
        assertEquals("map.cws", block.getMap().eResource().getURI().lastSegment());
        assertEquals(
                List.of("DividedStates", "Own"),
                stream(
                                scopes.getScope(block, CwsPackage.Literals.MAP_BLOCK__MAP)
                                        .getAllElements()
                                        .spliterator(),
                                false)
                        .map(found -> found.getName().toString())
                        .toList());
    }

    @Test
    void aParentOfAnotherKindStaysUnresolved() throws Exception {
        SourceFile file = parser.parse("map East {}  scenario V extends East {}");
        assertTrue(all(file, ExtendsClause.class).get(0).getParents().get(0).eIsProxy());
        assertEquals(
                List.of("there is no scenario named 'East' in this file or those that it uses"),
                validation.validate(file).stream()
                        .filter(issue -> "unknown-name".equals(issue.getCode()))
                        .map(issue -> issue.getMessage())
                        .toList());
    }

    @Test
    void aResourceHasOurWordsForASyntaxError() throws Exception {
        Resource.Diagnostic error = parser.parse("scenario V {\n union { cash: 300 } }")
                .eResource()
                .getErrors()
                .get(0);
        assertEquals(
                "2:14 ':' cannot stand here", error.getLine() + ":" + error.getColumn() + " " + error.getMessage());
    }

    @Test
    void aChangeToTheModelIsGeneratedAndSavedWithItsComments() throws Exception {
        Resource resource = example("civil-war/1861.cws");
        Setting cash = all(resource.getContents().get(0), Setting.class).stream()
                .filter(setting -> "cash".equals(setting.getKeyword()))
                .findFirst()
                .orElseThrow();
        ((Quantity) cash.getValues().get(0)).setText("777");
        assertEquals(
                Sources.variant("union { cash 777 }").lines("CWS.INI"),
                generate(resource).get("Sumter/CWS.INI").lines().toList());
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        resource.save(saved, Map.of());
        assertEquals(
                Files.readString(Checkout.EXAMPLES.resolve("civil-war/1861.cws"))
                        .replace("cash 250", "cash 777"),
                saved.toString(StandardCharsets.UTF_8));
    }

    @Test
    void anElementMadeInJavaIsChecked() {
        Resource resource = example("civil-war/1862.cws");
        Statement city = CwsFactory.eINSTANCE.createCityElement();
        city.setName("Nashvile");
        first(resource, MapBlock.class).getBody().getStatements().add(city);
        assertEquals(
                List.of("unknown-name"),
                validation.validate(resource).stream()
                        .map(issue -> issue.getCode())
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "windows-1252"})
    void aSourceIsDecodedAsTheCompilerDoes(String encoding, @TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("m.cws"), "map Orl\u00E9ans {}".getBytes(encoding));
        assertEquals("Orl\u00E9ans", first(load(file), Statement.class).getName());
    }
}

package org.cws.dsl.tests.xtext;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.ARMY__COMMANDER;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY_BOUND__RAW_CITY;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__FORT;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.KNOB_VALUE__VALUE;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SCENARIO__STARS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.cws.dsl.Definitions;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.Formats;
import org.cws.dsl.games.civilwar.model.Army;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.CivilWarFactory;
import org.cws.dsl.games.civilwar.model.KnobValue;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.tests.support.Sources;
import org.eclipse.emf.common.util.Diagnostic;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.xmi.impl.XMIResourceImpl;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Scenarios as EMF objects, which Java can read, change, validate and generate. */
class ScenarioModelTest extends XtextTest {
    @TempDir
    private Path folder;

    private Scenario sumter;
    private Army first;

    @BeforeEach
    void loadTheExample() {
        sumter = (Scenario) example("civil-war/1861.cws").getContents().get(1);
        first = sumter.getUnion().getArmies().get(0);
    }

    private City city(String name) {
        return sumter.getMap().getCities().stream()
                .filter(city -> city.getName().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private KnobValue addKnob(String name, String value) {
        KnobValue knob = CivilWarFactory.eINSTANCE.createKnobValue();
        knob.setName(name);
        knob.setValue(new BigDecimal(value));
        sumter.getTuning().getKnobs().add(knob);
        return knob;
    }

    private static Map<String, String> generated(Scenario scenario) {
        Map<String, String> files = new TreeMap<>();
        Definitions.generate(scenario)
                .forEach((name, bytes) -> files.put(name, new String(bytes, StandardCharsets.ISO_8859_1)));
        return files;
    }

    private static Map<String, String> texts(List<OutputFile> files) {
        return files.stream()
                .collect(Collectors.toMap(
                        OutputFile::name, file -> new String(file.bytes(), StandardCharsets.ISO_8859_1)));
    }

    private void assertError(String code, EObject object, EStructuralFeature feature) {
        assertEquals(
                List.of(List.of(code, object, feature)),
                Definitions.validate(sumter).stream()
                        .filter(found -> found.getSeverity() == Diagnostic.ERROR)
                        .map(found -> List.of(found.getIssueCode(), found.getSourceEObject(), found.getFeature()))
                        .toList());
        assertThrows(IllegalArgumentException.class, () -> Definitions.generate(sumter));
    }

    private Scenario throughXmi(Scenario scenario) throws IOException {
        URI file = URI.createFileURI(folder.resolve("scenario.xmi").toString());
        Resource saved = new XMIResourceImpl(file);
        saved.getContents().add(scenario);
        saved.save(Map.of());
        Resource loaded = new XMIResourceImpl(file);
        loaded.load(Map.of());
        return (Scenario) loaded.getContents().get(0);
    }

    @Test
    void hasTheValuesOfItsSource() {
        assertEquals("Sumter", sumter.getName());
        assertEquals(20, city("Atlanta").getIncome());
        assertEquals(265, city("Atlanta").getAt().getX());
        assertEquals(1865, sumter.getVictory().getDeadline().getYear());
        assertEquals(350, first.getStrength());
        assertEquals("McDowell", first.getCommander().getName());
        assertSame(city("Washington"), first.getCity());
        assertSame(city("Richmond"), sumter.getRebel().getCapital());
        assertEquals("WWWWW", sumter.getUnion().getFleet().getShips());
    }

    @Test
    void aChangeGeneratesWhatTheChangedSourceDoes() throws FileFailure {
        city("Atlanta").setIncome(25);
        first.setCity(city("Baltimore"));
        sumter.getOptions().setAggression(4);
        sumter.getVictory().setDeadline(null);
        sumter.getRebel().setRailroad(null);
        sumter.getUnion().getCommanders().move(SideSchema.ROSTER_SIZE - 1, first.getCommander());
        addKnob("cost_fort", "250");
        addKnob("cost_fort", "300.0");

        Sources changed = Sources.variant("""
                map { city Atlanta { income 25 } }
                union { army McDowell at Baltimore }
                rebel { railroad 30_000 men }
                options { aggression bold }
                victory { deadline off }
                tuning { cost_fort 300 }
                """);
        assertEquals(texts(changed.last().files()), generated(sumter));
    }

    @Test
    void aBadValueIsReportedOnItsFeature() {
        city("Atlanta").setFort(-1);
        assertError("out-of-range", city("Atlanta"), CITY__FORT);
    }

    @Test
    void aBadKnobIsReportedOnItsValue() {
        assertError("out-of-range", addKnob("cost_fort", "-1"), KNOB_VALUE__VALUE);
    }

    @Test
    void aCommanderLeadsOneArmy() {
        Army second = sumter.getUnion().getArmies().get(1);
        second.setCommander(first.getCommander());
        assertError(ScenarioCodes.TWO_ARMIES.id(), second, ARMY__COMMANDER);
    }

    @Test
    void aCommanderServesHisOwnSide() {
        first.setCommander(sumter.getRebel().getCommanders().get(10));
        assertError("unknown-name", first, ARMY__COMMANDER);
    }

    @Test
    void aRawNumberMayNotHideACity() {
        first.setRawCity(first.getCityNumber());
        first.setCity(null);
        assertError("wrong-value", first, CITY_BOUND__RAW_CITY);
    }

    @Test
    void theFlagNeedsAllItsStars() {
        sumter.getStars().add(CivilWarFactory.eINSTANCE.createPosition());
        assertError("wrong-value", sumter, SCENARIO__STARS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1861", "1862", "1863", "sieges"})
    void anExampleSurvivesXmi(String name) throws IOException {
        Scenario scenario =
                (Scenario) example("civil-war/" + name + ".cws").getContents().get(1);
        assertEquals(generated(scenario), generated(throughXmi(scenario)));
    }

    @Test
    void aNumberThatNamesNoCitySurvivesImportAndXmi() throws IOException, FileFailure {
        first.setCity(null);
        first.setRawCity(41);
        sumter.getRebel().setCapital(null);
        sumter.getRebel().setRawCapital(-2);
        List<OutputFile> files = Formats.SCENARIO.generate(sumter);

        Scenario read = throughXmi(Formats.SCENARIO
                .reader()
                .orElseThrow()
                .read(SafeOutput.write(folder, files), Optional.empty(), new Diagnostics())
                .orElseThrow());

        Army army = read.getUnion().getArmies().get(0);
        assertNull(army.getCity());
        assertEquals(List.of(41, -2), List.of(army.getRawCity(), read.getRebel().getRawCapital()));
        assertEquals(texts(files), texts(Formats.SCENARIO.generate(read)));
    }
}

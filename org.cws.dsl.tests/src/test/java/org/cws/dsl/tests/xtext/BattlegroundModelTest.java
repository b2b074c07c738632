package org.cws.dsl.tests.xtext;

import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.FIRE_ROW__RESULTS;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.PARAMETER_TABLE__FIRE_TABLE;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.PARAMETER_TABLE__HEXSIDES;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.PARAMETER_TABLE__NATIONS;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.STACKING__INCREMENT;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.SUPPLY__WAGONS;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.WEAPON__LETTER;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.Definitions;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.battleground.model.Game;
import org.cws.dsl.games.battleground.model.Ground;
import org.cws.dsl.games.battleground.model.Nationality;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.model.Supply;
import org.cws.dsl.games.battleground.table.files.PdtReader;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.model.Definition;
import org.cws.dsl.model.DefinitionPackage;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Sources;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.ecore.xmi.impl.XMIResourceImpl;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.eclipse.xtext.validation.FeatureBasedDiagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Parameter tables and ammunition as a Java program sees them. */
class BattlegroundModelTest {
    private static List<Definition> definitions(String example) {
        URI file = URI.createFileURI(
                Checkout.EXAMPLES.resolve("battleground/" + example + ".cws").toString());
        Resource resource = new CwsInjectorProvider()
                .getInjector()
                .getInstance(XtextResourceSet.class)
                .getResource(file, true);
        return List.copyOf(EcoreUtil.getObjectsByType(resource.getContents(), DefinitionPackage.Literals.DEFINITION));
    }

    private static ParameterTable borodino() {
        return (ParameterTable) definitions("15-minutes").stream()
                .filter(table -> table.getName().equals("Borodino"))
                .findFirst()
                .orElseThrow();
    }

    private static List<String> lines(Definition definition) {
        return Definitions.generate(definition).values().stream()
                .flatMap(bytes -> new String(bytes, StandardCharsets.ISO_8859_1).lines())
                .toList();
    }

    private static Definition throughXmi(Definition definition) throws IOException {
        Resource saved = new XMIResourceImpl(URI.createURI("saved.xmi"));
        saved.getContents().add(EcoreUtil.copy(definition));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        saved.save(bytes, Map.of());
        Resource loaded = new XMIResourceImpl(URI.createURI("loaded.xmi"));
        loaded.load(new ByteArrayInputStream(bytes.toByteArray()), Map.of());
        return (Definition) loaded.getContents().get(0);
    }

    private static void assertReported(Definition definition, String code, EObject object, EStructuralFeature feature) {
        List<FeatureBasedDiagnostic> found = Definitions.validate(definition);
        assertEquals(
                List.of(code),
                found.stream().map(FeatureBasedDiagnostic::getIssueCode).toList());
        assertSame(object, found.get(0).getSourceEObject());
        assertSame(feature, found.get(0).getFeature());
        assertThrows(IllegalArgumentException.class, () -> Definitions.generate(definition));
    }

    @Test
    void anExampleHasItsValues() {
        ParameterTable table = borodino();
        assertEquals(
                List.of(Game.NIR, 2, "05:00", 15, 2000, 2, 6, "1:3"),
                List.of(
                        table.getGame(),
                        table.getVersion(),
                        table.getDaylight().getDawn().toString(),
                        table.getTurns().getDay(),
                        table.getStacking().getInfantry(),
                        table.nation(Nationality.RUSSIAN).getBrigade(),
                        table.row(Ground.FOREST).getCavalry(),
                        table.getMeleeTable().get(0).getOdds().toString()));
        assertEquals(
                List.of("A", 8),
                List.of(
                        table.getWeapons().get(0).getLetter(),
                        table.getWeapons().get(0).getValues().get(0).getValue()));
        assertEquals(22, ((Supply) definitions("supply").get(0)).getCorpsPoints());
    }

    @Test
    void aChangeGeneratesWhatTheChangedSourceDoes() throws FileFailure {
        ParameterTable table = borodino();
        table.getStacking().setInfantry(1500);
        table.nation(Nationality.FRENCH).setBrigade(5);
        table.row(Ground.FOREST).setCavalry(0);
        table.getWeapons().get(0).getValues().get(1).setValue(7);
        ECollections.reverse(table.getNations());
        ECollections.reverse(table.getTerrain());
        assertEquals(Sources.compile("""
            use "battleground/15-minutes.cws"
            pdt Changed extends Borodino {
                stacking { infantry 1_500 men }
                nation french { brigade 5 }
                terrain { columns cavalry  forest: no }
                change weapon A { 2: 7 }
            }
            """).lines("main.pdt"), lines(table));
    }

    @Test
    void aBadValueIsReportedOnItsFeature() {
        ParameterTable table = borodino();
        table.getStacking().setIncrement(0);
        assertReported(table, "out-of-range", table.getStacking(), STACKING__INCREMENT);

        table = borodino();
        table.getFireTable().get(1).getResults().set(0, -2);
        assertReported(table, "out-of-range", table.getFireTable().get(1), FIRE_ROW__RESULTS);

        table = borodino();
        table.getWeapons().get(1).setLetter("A");
        assertReported(table, "repeated-name", table.getWeapons().get(1), WEAPON__LETTER);

        Supply supply = (Supply) definitions("supply").get(0);
        supply.setWagons(0);
        assertReported(supply, "out-of-range", supply, SUPPLY__WAGONS);
    }

    @Test
    void aTableMustHaveWhatItsGameHas() {
        ParameterTable table = borodino();
        table.nation(Nationality.RUSSIAN).setName(Nationality.FRENCH);
        assertReported(table, "wrong-value", table, PARAMETER_TABLE__NATIONS);

        table = borodino();
        table.getHexsides().remove(0);
        assertReported(table, "wrong-value", table, PARAMETER_TABLE__HEXSIDES);

        table = borodino();
        table.unsetGoldenMorale();
        assertReported(table, "missing-property", table, null);

        table = borodino();
        table.getFireTable().clear();
        assertReported(table, "missing-property", table, PARAMETER_TABLE__FIRE_TABLE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"15-minutes", "5-minutes", "wet-weather", "supply"})
    void anExampleSurvivesXmi(String example) throws IOException {
        List<Definition> definitions = definitions(example);
        assertFalse(definitions.isEmpty());
        for (Definition definition : definitions) {
            assertEquals(lines(definition), lines(throughXmi(definition)));
        }
    }

    @Test
    void anImportedTableSurvivesXmi(@TempDir Path folder) throws Exception {
        List<String> lines = new ArrayList<>(lines(borodino()));
        lines.addAll(List.of(" 7  spare <values> ", "again", "again"));
        Path file = Files.write(folder.resolve("main.pdt"), lines);
        assertEquals(
                lines,
                lines(throughXmi(new PdtReader()
                        .read(List.of(file), Optional.empty(), new Diagnostics())
                        .orElseThrow())));
    }
}

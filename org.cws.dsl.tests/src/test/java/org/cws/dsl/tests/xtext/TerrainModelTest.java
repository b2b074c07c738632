package org.cws.dsl.tests.xtext;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Maps;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.Definitions;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.flashpoint.model.ExtraCell;
import org.cws.dsl.games.flashpoint.model.FlashpointFactory;
import org.cws.dsl.games.flashpoint.model.FlashpointPackage.Literals;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.RowType;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.games.flashpoint.terrain.files.TerrainReader;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Sources;
import org.eclipse.emf.common.util.Diagnostic;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.ecore.xmi.impl.XMIResourceImpl;
import org.eclipse.xtext.EcoreUtil2;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A terrain set can be read, changed, validated, generated and saved in Java. */
class TerrainModelTest extends XtextTest {
    private static final String SMALL = """
            terrain Small {
                hex Woods { color #204020  cover 30 }
                hex Open { color otherwise }
                road Lane { color #C8783C  in hex { weight 0.1 } }
                slope Steep { height 100 m }
            }
            """;

    private List<TerrainSet> setsIn(String name) {

        return EcoreUtil2.typeSelect(example("flashpoint/" + name).getContents(), TerrainSet.class);
    }

    private static TerrainSet compiled(String source) throws Exception {
        return Sources.compile(source).last(TerrainSet.class);
    }

    private static Row row(TerrainSet terrain, RowType type, String name) {
        return terrain.getRows().stream()
                .filter(row -> row.getType() == type && row.getName().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static Map<String, String> files(TerrainSet terrain) {
        return Maps.transformValues(Definitions.generate(terrain), HexFormat.of()::formatHex);
    }

    private static void assertError(TerrainSet terrain, String code, EObject object, EStructuralFeature feature) {
        assertEquals(
                List.of(List.of(code, object, feature)),
                Definitions.validate(terrain).stream()
                        .filter(found -> found.getSeverity() == Diagnostic.ERROR)
                        .map(found -> List.of(found.getIssueCode(), found.getSourceEObject(), found.getFeature()))
                        .toList());
        assertThrows(IllegalArgumentException.class, () -> Definitions.generate(terrain));
    }

    private static void assertSurvivesXmi(TerrainSet terrain) throws IOException {
        Resource saved = new XMIResourceImpl(URI.createURI("terrain.xmi"));
        saved.getContents().add(EcoreUtil.copy(terrain));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        saved.save(bytes, null);
        Resource loaded = new XMIResourceImpl(saved.getURI());
        loaded.load(new ByteArrayInputStream(bytes.toByteArray()), null);
        assertTrue(EcoreUtil.equals(terrain, loaded.getContents().get(0)));
        assertEquals(files(terrain), files((TerrainSet) loaded.getContents().get(0)));
    }

    @Test
    void anExampleHasItsValues() {
        TerrainSet terrain = setsIn("central-europe.cws").get(0);
        assertEquals("CentralEurope", terrain.getName());
        assertEquals(50, terrain.getElevations().getStep());
        assertEquals(new BigDecimal("100"), row(terrain, RowType.SLOPE, "Steep").getHeight());
        assertSame(
                row(terrain, RowType.ROAD, "Highway"),
                row(terrain, RowType.HEX, "Highway").getOwner());
    }

    @Test
    void aChangeGeneratesWhatTheChangedSourceDoes() throws Exception {
        TerrainSet terrain = compiled(SMALL);
        row(terrain, RowType.HEX, "Woods").setCover(new BigDecimal("45"));
        assertEquals(files(compiled(SMALL.replace("cover 30", "cover 45"))), files(terrain));
    }

    @Test
    void rowsAreWrittenByTypeWithTheCatchAllLast() throws Exception {
        TerrainSet terrain = compiled(SMALL);
        ECollections.move(terrain.getRows(), 0, row(terrain, RowType.HEX, "Open"));
        ECollections.move(terrain.getRows(), 0, row(terrain, RowType.SLOPE, "Steep"));
        assertEquals(files(compiled(SMALL)), files(terrain));
    }

    @Test
    void aBadValueIsReportedOnItsObjectAndFeature() throws Exception {
        TerrainSet terrain = compiled(SMALL);
        terrain.getElevations().setStep(0);
        assertError(terrain, "out-of-range", terrain.getElevations(), Literals.ELEVATIONS__STEP);
    }

    @Test
    void aBadColourIsAnError() throws Exception {
        TerrainSet terrain = compiled(SMALL);
        Row lane = row(terrain, RowType.HEX, "Lane");
        lane.getColor().setRedHigh(300);
        assertError(terrain, "out-of-range", lane, Literals.ROW__COLOR);
        lane.getColor().setRedHigh(0);
        assertError(terrain, "paint-not-matched", lane, Literals.ROW__COLOR);
        // A companion that has left its road's colour.
        lane.getColor().setRedHigh(255);
        assertError(terrain, "paint-not-matched", lane, Literals.ROW__COLOR);
    }

    @Test
    void aCellUnderAValueIsNotDroppedSilently() throws Exception {
        TerrainSet terrain = compiled(SMALL);
        ExtraCell cell = FlashpointFactory.eINSTANCE.createExtraCell();
        cell.setColumn("Cover");
        row(terrain, RowType.HEX, "Woods").getCells().add(cell);
        assertSame(cell, Definitions.validate(terrain).get(0).getSourceEObject());
        assertThrows(IllegalArgumentException.class, () -> Definitions.generate(terrain));
    }

    @ParameterizedTest
    @ValueSource(strings = {"central-europe.cws", "variants.cws"})
    void eachExampleSurvivesXmi(String name) throws IOException {
        List<TerrainSet> sets = setsIn(name);
        assertEquals(
                Files.readString(Checkout.EXAMPLES.resolve("flashpoint").resolve(name))
                        .lines()
                        .filter(line -> line.startsWith("terrain "))
                        .count(),
                sets.size());
        for (TerrainSet terrain : sets) {
            assertSurvivesXmi(terrain);
        }
    }

    @Test
    void anImportedTableWithOddCellsSurvivesXmi(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("MapDataTypes.csv"), """
                Name,Type,Cover,Scanning Weight,Notes,R - Low,R - High,G - Low,G - High,B - Low,B - High
                Woods,hex,much,,1.50,1,5,1,5,1,9
                Open,hex,0.10,heavy,Château,0,255,0,255,0,255
                """);
        TerrainSet terrain = new TerrainReader()
                .read(List.of(file), Optional.empty(), new Diagnostics())
                .orElseThrow();
        assertEquals(3, terrain.getRows().get(0).getCells().size());
        assertSurvivesXmi(terrain);
    }
}

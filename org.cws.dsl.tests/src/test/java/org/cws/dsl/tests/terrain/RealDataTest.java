package org.cws.dsl.tests.terrain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.cws.dsl.games.flashpoint.model.ColumnMeaning;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Launched;
import org.cws.dsl.tests.support.Run;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The developer's 62 rows, elevation style and Nordheim bitmap. */
class RealDataTest {
    private static Path rows() {
        return Checkout.outsideData("terrain/map-data-types-pro-rows.csv");
    }

    @Test
    void theRowsSurviveImportAndBuildCellForCell(@TempDir Path folder) throws Exception {
        List<String> real = Files.readAllLines(rows());
        assertEquals(63, real.size());
        assertEquals(
                List.of("warning[neither-wet-nor-dry]"),
                Run.in(folder, "import", rows().toString(), "-o", "real.cws")
                        .succeeded()
                        .codes());
        Run.in(folder, "build").succeeded();
        Path built = folder.resolve("generated/Real");
        assertEquals(
                real,
                Files.readString(built.resolve("MapDataTypes_FCSS.csv"))
                        .substring(1)
                        .lines()
                        .toList());
        assertTrue(
                EcoreUtil.equals(Terrains.imported(rows()), Terrains.imported(built.resolve("MapDataTypes_FCSS.xls"))));
    }

    @Test
    void importFoldsAllTenPairs() throws Exception {
        assertEquals(
                10,
                Terrains.imported(rows()).getRows().stream()
                        .filter(row -> row.isCompanion())
                        .count());
    }

    @Test
    void theExampleHasTheRealRangesAndWeights() throws Exception {
        TerrainSet real = Terrains.imported(rows());
        List<Row> example = Terrains.variant("").last(TerrainSet.class).getRows();
        assertEquals(61, example.size());
        for (Row row : example) {
            Row original = Terrains.row(real, row.getType(), row.getLabel());
            assertEquals(
                    List.of(Rows.range(original), Rows.number(original, ColumnMeaning.WEIGHT)),
                    List.of(Rows.range(row), Rows.number(row, ColumnMeaning.WEIGHT)),
                    Rows.title(row));
        }
    }

    @Test
    void theExamplesElevationStyleHasTheRealStepsAndColours() throws Exception {
        String name = "fcss_elevation_data_style_0_step_50_levels_15.qml";
        byte[] real = Files.readAllBytes(Checkout.outsideData("terrain/" + name));
        assertEquals(
                OutputTest.attributes(real, "item", "value", "color").stream()
                        .map(item -> item.toLowerCase(Locale.ROOT))
                        .toList(),
                OutputTest.attributes(
                        Terrains.files(Terrains.variant("").last(TerrainSet.class))
                                .get("qgis/" + name),
                        "item",
                        "value",
                        "color"));
    }

    @Test
    void theAuditOfNordheimGivesTheKnownCountsWithin256Megabytes(@TempDir Path folder) throws Exception {
        List<String> known = Files.readAllLines(Checkout.outsideData("terrain/nordheim-pixel-counts.csv"));
        String bitmap = Checkout.outsideData("terrain/Nordheim.png").toString();
        Run run = Launched.in(
                        folder,
                        List.of(),
                        "256m",
                        "audit",
                        rows().toString(),
                        bitmap,
                        "--format",
                        "json",
                        "--mark",
                        "marks.png")
                .finished();
        JsonObject audit = JsonParser.parseString(run.succeeded().err()).getAsJsonObject();
        List<String> counted = new ArrayList<>();
        for (JsonElement element : audit.getAsJsonArray("rows")) {
            JsonObject row = element.getAsJsonObject();
            if (!row.get("catchAll").getAsBoolean()) {
                counted.add(
                        row.get("type").getAsString() + "," + row.get("name").getAsString() + "," + row.get("pixels"));
            }
        }
        counted.add(",(in no specific range)," + audit.get("unmatchedPixels"));
        counted.add(",(all pixels)," + audit.get("pixels"));
        assertEquals(known.subList(1, known.size()), counted);
    }
}

package org.cws.dsl.tests.terrain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.cws.dsl.draw.Point;
import org.cws.dsl.games.flashpoint.audit.HexGrid;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What an audit makes of drawn bitmaps of known content. */
class HexMapTest {
    @TempDir
    private Path folder;

    private JsonObject audit(DrawnBitmap bitmap, String... more) throws IOException {
        bitmap.write(folder.resolve("map.png"));
        return audit(more);
    }

    private JsonObject audit(String... more) {
        return JsonParser.parseString(Run.in(
                                folder,
                                Stream.concat(
                                                Stream.of("audit", DrawnBitmap.SET, "map.png", "--format", "json"),
                                                Stream.of(more))
                                        .toArray(String[]::new))
                        .succeeded()
                        .out())
                .getAsJsonObject();
    }

    private static Stream<JsonObject> each(JsonObject audit, String field) {
        return audit.getAsJsonArray(field).asList().stream().map(JsonElement::getAsJsonObject);
    }

    private static JsonObject hex(JsonObject audit, int id) {
        return each(audit, "hexes")
                .filter(hex -> hex.get("id").getAsInt() == id)
                .findFirst()
                .orElseThrow();
    }

    /** "[101,102] Stream" for each side that has the field. */
    private static List<String> sides(JsonObject audit, String field) {
        return each(audit, "sides")
                .filter(side -> !side.get(field).isJsonNull()
                        && !side.get(field).getAsString().equals("false"))
                .map(side -> side.get("between") + " " + side.get(field).getAsString())
                .sorted()
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"3257,2233,58,34,5834", "2572,1952,46,30,4630", "74,64,1,1,101", "130,6500,2,101,2101"})
    void onlyWholeHexesCountAndEachHasItsOwnNumber(int width, int height, int columns, int rows, int last) {
        HexGrid grid = HexGrid.of(width, height);
        assertEquals(List.of(columns, rows, last), List.of(grid.columns(), grid.rows(), grid.id(grid.size() - 1)));
    }

    @Test
    void aHexHasItsCommonestLevelAndTheWeightedMeanOfItsGround() throws IOException {
        Point centre = DrawnBitmap.centre(202);
        JsonObject audit = audit(new DrawnBitmap(3, 3)
                .level(2, 202)
                .fill(DrawnBitmap.LEVELS[3], new Rectangle(70, 110, 44, 12))
                .stipple(DrawnBitmap.WOODS, new Rectangle((int) centre.x() - 40, (int) centre.y() - 32, 80, 32))
                .stipple(DrawnBitmap.FIELDS, new Rectangle((int) centre.x() - 40, (int) centre.y(), 80, 32)));
        JsonObject hex = hex(audit, 202);
        assertEquals(
                List.of(2, 100),
                List.of(hex.get("level").getAsInt(), hex.get("altitude").getAsInt()));
        assertEquals(
                List.of("Heavy Woods", "Farm Fields", "Mixed"),
                each(hex, "ground").map(part -> part.get("name").getAsString()).toList());
        // Woods weigh 4 and fields 1, on as many pixels.
        assertEquals(
                0.8, each(hex, "ground").findFirst().orElseThrow().get("share").getAsDouble(), 0.03);
        assertEquals(0.8 * 10 + 0.2 * 90, hex.get("visibility").getAsDouble(), 2);
        assertEquals(0.8 * 60 + 0.2 * 10, hex.get("cover").getAsDouble(), 2);
        assertEquals(0.8 * 20 + 0.2 * 70, hex.get("mobility").getAsDouble(), 2);
        assertEquals(0.8 * 20 + 0.2 * 1, hex.get("height").getAsDouble(), 0.5);
        assertEquals(JsonParser.parseString("""
                {id: 301, level: 0, altitude: 0, ground: [{name: Mixed, pixels: 2526, share: 1}],
                 visibility: 70, cover: 20, mobility: 65, height: 3}"""), hex(audit, 301));
    }

    @Test
    void sidesHaveTheirRoadsEdgesAndSlopes() throws IOException {
        JsonObject audit = audit(new DrawnBitmap(3, 3)
                .level(1, 101).level(2, 303).stream(DrawnBitmap.RIVER, 102, 102)
                        .road(DrawnBitmap.HIGHWAY, 102, 202, 302)
                        .road(DrawnBitmap.ROAD, 202, 203));
        assertEquals(
                List.of("[102,202] Highway", "[202,203] Secondary Road", "[202,302] Highway"), sides(audit, "road"));
        assertEquals(List.of("[102,201] Minor River", "[102,202] Minor River"), sides(audit, "edge"));
        assertEquals(List.of("[202,303] true", "[203,303] true", "[302,303] true"), sides(audit, "steep"));
    }

    @Test
    void aBankInsideTheWaterBelongsToItsSide() throws IOException {
        Point centre = DrawnBitmap.centre(202);
        JsonObject audit = audit(new DrawnBitmap(3, 3)
                .ground(DrawnBitmap.LAKE, 202)
                .line(DrawnBitmap.BANK, 5, centre.polar(29, 60), centre.polar(29, 120)));
        assertEquals(List.of("[202,203] River Bank"), sides(audit, "edge"));
    }

    /** QGIS painted each column in one of the example's styles, and the levels in diagonal bands. */
    @Test
    void aMapThatQgisRenderedComesBackAsItWentIn() throws IOException {
        Files.copy(Checkout.RESOURCES.resolve("bitmaps/rendered-by-qgis.png"), folder.resolve("map.png"));
        List<String> columns = List.of(("Beach,Container Terminal,Dry Lake,Farm Fields,Hamlet,Heavy Woods,Highrise,"
                        + "Industrial/Commercial,Major Lake,Major River,Marsh,Orchard/Vineyard,Refinery,Rocky,Rough,"
                        + "Sea,Shrub,Urban")
                .split(","));
        JsonObject audit = audit();
        for (int column = 0; column < columns.size(); column++) {
            for (int row = 0; row < 15; row++) {
                JsonObject hex = hex(audit, 100 * column + row + 101);
                assertEquals((row + column / 2) % 15, hex.get("level").getAsInt());
                assertEquals(
                        columns.get(column),
                        each(hex, "ground")
                                .findFirst()
                                .orElseThrow()
                                .get("name")
                                .getAsString());
            }
        }
        assertEquals(
                List.of(32, 29),
                List.of(sides(audit, "road").size(), sides(audit, "edge").size()));
        assertTrue(audit.get("verdict").getAsString().startsWith("The map looks sound."));
    }

    @Test
    void anotherSetOrBitmapGivesTheHexesThatChange() throws IOException {
        Files.writeString(
                folder.resolve("thin.cws"),
                Files.readString(Path.of(DrawnBitmap.SET))
                        .replace("visibility 10  cover 60", "visibility 10  cover 40"));
        DrawnBitmap map = new DrawnBitmap(3, 3).ground(DrawnBitmap.WOODS, 102);
        assertEquals(
                JsonParser.parseString("[{id: 102, differences: [{name: cover, before: '40', after: '60'}]}]"),
                audit(map, "--against", "thin.cws").get("changes"));
        map.write(folder.resolve("old.png"));
        map.level(1, 301).road(DrawnBitmap.ROAD, 202, 203);
        assertEquals(
                List.of(202, 203, 301),
                each(audit(map, "--against", "old.png"), "changes")
                        .map(hex -> hex.get("id").getAsInt())
                        .toList());
        assertTrue(Run.in(folder, "audit", DrawnBitmap.SET, "map.png", "--against", "old.png")
                .out()
                .contains("  301: level 0 -> 1; altitude 0 m -> 50 m\n"));
    }

    @Test
    void thePageHoldsItsBitmapAndKeepsNamesAsText() throws IOException {
        Files.writeString(
                folder.resolve("a.cws"),
                Files.readString(Path.of(DrawnBitmap.SET)).replace("Heavy Woods", "<b>Woods</b>"));
        Path bitmap = new DrawnBitmap(3, 3).ground(DrawnBitmap.WOODS, 102).write(folder.resolve("map.png"));
        Run.in(folder, "audit", "a.cws", "map.png", "--against", DrawnBitmap.SET, "-o", "map.html")
                .succeeded();
        String page = Files.readString(folder.resolve("map.html"));
        assertTrue(page.contains("base64," + Base64.getEncoder().encodeToString(Files.readAllBytes(bitmap))));
        assertTrue(page.contains("Hex 102: level 0, 0 m\n&lt;b&gt;Woods&lt;/b&gt; 100%\nEstimated: visibility 10"));
        assertTrue(page.contains("102: ground Heavy Woods -&gt; &lt;b&gt;Woods&lt;/b&gt;"));
        assertFalse(page.contains("<b>Woods") || page.contains("http:") || page.contains("https:"));
        assertEquals(
                2,
                Run.in(folder, "audit", "a.cws", "map.png", "-o", "a.cws", "--force")
                        .status());
    }

    @Test
    void moreColoursThanOneTableHoldsAreAllCounted() throws IOException {
        BufferedImage image = new BufferedImage(1000, 200, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, 1000, 200, IntStream.range(0, 200_000).toArray(), 0, 1000);
        ImageIO.write(image, "png", folder.resolve("all.png").toFile());
        assertTrue(Run.in(folder, "audit", DrawnBitmap.SET, "all.png", "--format", "json")
                .out()
                .matches("(?s).*\"colors\": ?200000,.*"));
    }
}

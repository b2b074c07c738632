package org.cws.dsl.tests.terrain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.cws.dsl.games.flashpoint.audit.Audit;
import org.cws.dsl.games.flashpoint.audit.Bitmap;
import org.cws.dsl.games.flashpoint.audit.Patch;
import org.cws.dsl.games.flashpoint.audit.Pixels;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The solid patches of unknown colour that an audit finds. */
class PatchTest {
    private static final int WOODS = 0x2C3917;
    private static final int RED = 0xC80000;
    private static final int BLUE = 0x0000C8;

    private final BufferedImage image = new BufferedImage(300, 300, BufferedImage.TYPE_INT_RGB);

    @TempDir
    private Path folder;

    @BeforeEach
    void plantWoods() throws IOException {
        Files.writeString(folder.resolve("a.cws"), "terrain A { hex Woods { color #2C3917 } slope Steep }");
        fill(0, 0, 300, 300, WOODS);
    }

    private void fill(int left, int top, int width, int height, int colour) {
        for (int y = top; y < top + height; y++) {
            for (int x = left; x < left + width; x++) {
                image.setRGB(x, y, colour);
            }
        }
    }

    private Audit audit() throws Exception {
        ImageIO.write(image, "png", folder.resolve("map.png").toFile());
        return new Audit(
                Terrains.of("hex Woods { color #2C3917 }"),
                Bitmap.open(folder.resolve("map.png")).decode());
    }

    private List<String> patches() throws Exception {
        return audit().patches().stream()
                .map(patch -> patch.pixels() + " from " + patch.topLeft() + " to " + patch.bottomRight())
                .toList();
    }

    @Test
    void thinLinesAreNoPatches() throws Exception {
        fill(0, 10, 300, 2, RED);
        fill(10, 20, 2, 280, RED);
        assertEquals(List.of(), patches());
    }

    @Test
    void patchesReachEveryEdgeAndComeLargestFirst() throws Exception {
        fill(0, 0, 3, 3, RED);
        fill(290, 280, 10, 20, RED);
        assertEquals(List.of("200 from 290, 280 to 299, 299", "9 from 0, 0 to 2, 2"), patches());
    }

    @Test
    void theDotsOfAStippleAreOnePatchButOtherColoursAreNot() throws Exception {
        for (int dot = 0; dot < 25; dot++) {
            fill(20 + dot % 5 * 15, 20 + dot / 5 * 15, 4, 4, RED);
        }
        fill(25, 25, 5, 5, BLUE);
        assertEquals(List.of("400 from 20, 20 to 83, 83", "25 from 25, 25 to 29, 29"), patches());
    }

    @Test
    void armsThatMeetFurtherDownAreOnePatch() throws Exception {
        fill(10, 10, 5, 200, RED);
        fill(200, 50, 5, 160, RED);
        fill(10, 210, 195, 5, RED);
        assertEquals(List.of("2775 from 10, 10 to 204, 214"), patches());
    }

    @Test
    void onlyTheLargestAreListedButAllAreCounted() throws Exception {
        for (int i = 0; i < 25; i++) {
            fill(i % 5 * 48, i / 5 * 48, 3 + i % 5, 3 + i / 5, RED);
        }
        Audit audit = audit();
        assertEquals(
                List.of(25, 20), List.of(audit.patchCount(), audit.patches().size()));
        assertEquals(
                List.of(49L, 16L),
                List.of(audit.patches().get(0).pixels(), audit.patches().get(19).pixels()));
        assertEquals(audit.counts().strayPixels(), audit.patchPixels());
    }

    @Test
    void manyPatchesOfOneColourDoNotHideAnother() throws Exception {
        for (int i = 0; i < 25; i++) {
            fill(i % 5 * 48, i / 5 * 48, 5, 5, RED);
        }
        fill(30, 30, 3, 3, BLUE);
        assertEquals(
                List.of("9 from 30, 30 to 32, 32"), patches().stream().skip(20).toList());
    }

    @Test
    void theTextTheJsonAndThePictureShowTheSamePatch() throws Exception {
        fill(100, 50, 20, 10, RED);
        fill(0, 200, 300, 1, BLUE);
        audit();
        String text = Run.in(folder, "audit", "a.cws", "map.png", "--mark", "marks.png")
                .succeeded()
                .out();
        assertEquals("""
                200 pixels of unknown colour lie in 1 solid patch. Largest first:
                      Colour       Pixels  At x, y       Within
                   1  #C80000         200  101, 51       100, 50 to 119, 59        not close to any row; nearest is hex 'Woods'
                """, text.substring(text.indexOf("200 pixels of unknown"), text.indexOf("\nWhat the map holds")));

        JsonObject json = JsonParser.parseString(Run.in(folder, "audit", "a.cws", "map.png", "--format", "json")
                        .out())
                .getAsJsonObject();
        assertEquals(JsonParser.parseString("""
                [{color: '#C80000', pixels: 200, nearest: {type: hex, name: Woods, distance: 154},
                  x: 101, y: 51, left: 100, top: 50, width: 20, height: 10}]"""), json.get("patches"));
        assertEquals(500, json.get("unmatchedPixels").getAsInt());

        BufferedImage marks = ImageIO.read(folder.resolve("marks.png").toFile());
        assertEquals(0xFFFF00FF, marks.getRGB(100, 50));
        assertEquals(0xFF000000, marks.getRGB(98, 55));
        Rgb thinLine = Rgb.unpacked(marks.getRGB(150, 200));
        assertTrue(thinLine.isGray() && thinLine.red() > 128, thinLine.toString());
    }

    @Test
    void theRealBitmapShowsTheRowThatASetLacks() throws Exception {
        Pixels nordheim =
                Bitmap.open(Checkout.outsideData("terrain/Nordheim.png")).decode();
        Patch marsh = new Audit(Terrains.variant("remove hex Marsh").last(TerrainSet.class), nordheim)
                .patches()
                .get(0);
        assertEquals("#8080FF", marsh.colour().hex());
        assertEquals("180, 498 to 284, 615", marsh.topLeft() + " to " + marsh.bottomRight());
        assertEquals(0, new Audit(Terrains.variant("").last(TerrainSet.class), nordheim).patchCount());
    }
}

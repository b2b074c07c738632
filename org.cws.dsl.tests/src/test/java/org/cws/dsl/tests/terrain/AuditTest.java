package org.cws.dsl.tests.terrain;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.cws.dsl.games.flashpoint.audit.Audit;
import org.cws.dsl.games.flashpoint.audit.Bitmap;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bitmaps held against a terrain set. */
class AuditTest {
    private static final int WOODS = 0xFF2C3917;
    private static final int RIM = 0xFF323917;

    @TempDir
    private Path folder;

    @BeforeEach
    void writeSource() throws IOException {
        Files.writeString(folder.resolve("a.cws"), """
                terrain A {
                    elevations { level Low #646464  otherwise Unknown }
                    hex Woods { color #2C3917 }
                    hex Mixed { color otherwise }
                    road Highway { color #FE7200  in hex }
                    slope Steep
                }
                """);
    }

    private void paint(int type, int... pixels) throws IOException {
        BufferedImage image = new BufferedImage(pixels.length, 1, type);
        image.setRGB(0, 0, pixels.length, 1, pixels, 0, pixels.length);
        ImageIO.write(image, "png", folder.resolve("map.png").toFile());
    }

    @Test
    void reportsRowsUnusedRowsAndStrays() throws Exception {
        paint(BufferedImage.TYPE_INT_ARGB, WOODS, 0xFF2E3B19, 0x802C3917, RIM, RIM, 0xFFFFFFFF, 0xFF646464, 0xFF646464);
        assertEquals(
                """
                The map has 1 thing to mend before you scan it.
                map.png holds 0 x 0 hexes in 8 x 1 pixels. The bitmap has too little to tell whether it lies on the grid. \
                That takes roads or streams in several directions, or the grid drawn over the bare elevations.

                To mend:
                  The bitmap is too small to hold one hex.
                    Export the map at 128 dpi and a scale of 1:39370, so that a hex is 64 pixels tall.

                Never used:
                  hex: Highway
                  road: Highway

                Blended pixels at the rims of shapes and thin outlines have no row. That is normal. The commonest:
                  #323917           2  nearly the colour of hex 'Woods'
                  #FFFFFF           1  not close to any row; nearest is elevation 'Low'
                Pixels that are partly see-through, and counted by their colour: 1
                """, Run.in(folder, "audit", "a.cws", "map.png").succeeded().out());
    }

    @ParameterizedTest
    @CsvSource({BufferedImage.TYPE_BYTE_GRAY + ",100", BufferedImage.TYPE_USHORT_GRAY + ",25700"})
    void takesGraysAsTheyAreStored(int type, int sample) throws Exception {
        BufferedImage image = new BufferedImage(1, 1, type);
        image.getRaster().setSample(0, 0, 0, sample);
        ImageIO.write(image, "png", folder.resolve("map.png").toFile());
        assertEquals(
                1,
                new Audit(
                                Terrains.of("hex A { color #646464  tolerance 0 }"),
                                Bitmap.open(folder.resolve("map.png")).decode())
                        .counts()
                        .rows()
                        .get(0)
                        .pixels());
    }

    @Test
    void readsAPaletteImage() throws Exception {
        paint(BufferedImage.TYPE_BYTE_INDEXED, 0xFF336699, 0xFF336699, 0xFF000000);
        assertEquals(
                2,
                new Audit(
                                Terrains.of("hex A { color #336699 }"),
                                Bitmap.open(folder.resolve("map.png")).decode())
                        .counts()
                        .rows()
                        .get(0)
                        .pixels());
    }

    @Test
    void refusesWhatItCannotUse() throws Exception {
        paint(BufferedImage.TYPE_INT_RGB, WOODS, RIM);
        byte[] whole = Files.readAllBytes(folder.resolve("map.png"));
        Files.write(folder.resolve("cut.png"), Arrays.copyOf(whole, 45));
        Files.writeString(folder.resolve("b.cws"), "terrain B { hex A }");
        assertEquals(
                new Run(2, "", "cws: cannot read cut.png: the image is damaged or incomplete\n"),
                Run.in(folder, "audit", "a.cws", "cut.png"));
        assertTrue(Run.in(folder, "audit", "a.cws", "a.cws").err().contains("is not a PNG image"));
        assertEquals(
                List.of("error[missing-property]"),
                Run.in(folder, "audit", "b.cws", "map.png").codes());
        assertTrue(Run.in(
                        folder,
                        "audit",
                        Checkout.EXAMPLES.resolve("civil-war/1861.cws").toString(),
                        "map.png")
                .err()
                .contains("is no terrain set"));
        assertEquals(
                2,
                Run.in(folder, "audit", "a.cws", "map.png", "--mark", "./map.png")
                        .status());
        assertArrayEquals(whole, Files.readAllBytes(folder.resolve("map.png")));
    }
}

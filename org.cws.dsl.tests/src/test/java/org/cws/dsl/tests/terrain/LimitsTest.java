package org.cws.dsl.tests.terrain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.games.flashpoint.MapLimits;
import org.cws.dsl.games.flashpoint.audit.Audit;
import org.cws.dsl.games.flashpoint.audit.Bitmap;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;
import org.cws.dsl.io.Limits;
import org.cws.dsl.tests.support.Cases;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Launched;
import org.cws.dsl.tests.support.Run;
import org.cws.dsl.tests.support.Sources;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Large input works, and larger input is refused in plain words. */
class LimitsTest {
    private static final String SMALL_HEAP = "48m";

    @TempDir
    private Path folder;

    private void zip(String part, int megabytes) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("a.xlsx")))) {
            zip.putNextEntry(new ZipEntry(part));
            for (int written = 0; written < megabytes; written++) {
                zip.write(new byte[1 << 20]);
            }
        }
    }

    private static void assertTooLarge(Run run, String reason) {
        assertEquals(List.of("error[too-large]"), run.codes(), run.err());
        assertTrue(run.err().contains(reason), run.err());
    }

    @Test
    void refusesAWorkbookThatUnpacksToTooMuch() throws Exception {
        zip("xl/worksheets/sheet1.xml", 100);
        assertTooLarge(
                Launched.in(folder, List.of(), SMALL_HEAP, "check", "a.xlsx").finished(),
                "unpacks to more than the limit of 32 MB");
        zip("xl/styles.xml", 3);
        assertTooLarge(Run.in(folder, "check", "a.xlsx"), "'xl/styles.xml'");
    }

    @Test
    void refusesAFileOfTooManyBytesRowsOrColumns() throws Exception {
        Files.write(folder.resolve("a.xls"), new byte[Limits.WORKBOOK_BYTES + 1]);
        assertTooLarge(Run.in(folder, "check", "a.xls"), "24 MB");
        Files.writeString(
                folder.resolve("a.csv"), Terrains.HEADER + "\nA,hex,1,1,1,1,1,1".repeat(2 * Limits.WORKBOOK_ROWS));
        assertTooLarge(Run.in(folder, "check", "a.csv"), "20000 rows");
        Files.writeString(folder.resolve("a.csv"), Terrains.HEADER + ",x".repeat(Limits.WORKBOOK_COLUMNS));
        assertTooLarge(Run.in(folder, "check", "a.csv"), "255 columns");
        try (HSSFWorkbook workbook = new HSSFWorkbook()) {
            workbook.createSheet().createRow(65_535).createCell(0).setCellValue(1);
            workbook.write(folder.resolve("a.xls").toFile());
        }
        assertTooLarge(Run.in(folder, "check", "a.xls"), "20000 rows");
    }

    @Test
    void refusesToWriteWhatItCouldNotRead() throws Exception {
        assertEquals(
                List.of("too-large"),
                Terrains.variant(Terrains.manyHexes(Limits.WORKBOOK_ROWS, 5)).codes());
        assertEquals(
                List.of("too-large"),
                Terrains.variant("layout { " + "column \"x\" ".repeat(256) + "}")
                        .codes());
        assertEquals(
                List.of("unwritable-cell"),
                Terrains.variant("hex Marsh { description \"" + "x".repeat(32_768) + "\" }")
                        .codes());
        assertEquals(
                List.of("out-of-range"),
                Terrains.variant("elevations { ramp 51 levels gray 0..255 }").codes());
    }

    @Test
    void refusesAHugeDeclaredBitmapUnread() throws Exception {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB), "png", png);
        Files.write(
                folder.resolve("a.png"),
                ByteBuffer.wrap(png.toByteArray())
                        .putInt(16, 30_000)
                        .putInt(20, 30_000)
                        .array());
        Run run = Launched.in(
                        folder,
                        List.of(),
                        SMALL_HEAP,
                        "audit",
                        Checkout.EXAMPLES
                                .resolve("flashpoint/central-europe.cws")
                                .toString(),
                        "a.png")
                .finished();
        assertEquals(2, run.status());
        assertEquals(
                "cws: a.png is 30000 x 30000 pixels, and the limit is 64000000 pixels, or 32000 on a side",
                run.err().strip());
    }

    @Test
    void countsEveryStripOfALargeBitmap() throws Exception {
        BufferedImage image = new BufferedImage(4000, 3500, BufferedImage.TYPE_BYTE_BINARY);
        IntStream.range(0, image.getHeight()).forEach(y -> image.setRGB(y, y, -1));
        ImageIO.write(image, "png", folder.resolve("a.png").toFile());
        Audit audit = new Audit(
                Terrains.of("hex White { color #FFFFFF }"),
                Bitmap.open(folder.resolve("a.png")).decode());
        assertEquals(
                List.of(3500L, 3999L * 3500),
                List.of(audit.counts().rows().get(0).pixels(), audit.counts().strayPixels()));
    }

    @Test
    void thousandsOfRowsCheckAndThousandsOfOverlapsGiveFewMessages() throws Exception {
        assertEquals(5000, Terrains.of(Terrains.manyHexes(5000, 5)).getRows().size());
        List<Diagnostic> overlaps = Sources.compile("terrain A { slope S\n" + Terrains.manyHexes(5000, 0) + "}")
                .diagnostics();
        assertEquals(MapLimits.COLOUR_CLASHES, overlaps.size());
        assertTrue(overlaps.get(MapLimits.COLOUR_CLASHES - 1).details().note().startsWith("4979 more rows clash"));
    }

    @Test
    void stopsProposingColoursWhereAllAreTaken() throws Exception {
        Random random = new Random(1);
        String hexes = IntStream.range(0, 3000)
                .mapToObj(n -> "hex H" + n + " { color " + Rgb.unpacked(random.nextInt()) + " tolerance 15 }")
                .collect(Collectors.joining("\n"));
        List<Diagnostic> overlaps =
                Sources.compile("terrain A { slope S " + hexes + "}").diagnostics();
        assertEquals(
                "free colours are scarce; narrow the ranges",
                overlaps.get(overlaps.size() - 1).details().help());
        assertEquals(
                3000,
                Terrains.of(hexes.replace("tolerance 15", "tolerance 0"))
                        .getRows()
                        .size());
    }

    @ParameterizedTest
    @ValueSource(strings = {"[Content_Types].xml", "xl/worksheets/sheet1.xml"})
    void noLibraryPrintsItsOwnWordsOnADamagedPart(String part) throws Exception {
        try (ZipFile whole = new ZipFile(
                        Cases.FOLDER.resolve("terrain/formulas.xlsx").toFile());
                ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("a.xlsx")))) {
            for (ZipEntry entry : Collections.list(whole.entries())) {
                byte[] bytes = whole.getInputStream(entry).readAllBytes();
                if (entry.getName().equals(part)) {
                    bytes[bytes.length / 2] = (byte) 0xFF;
                }
                zip.putNextEntry(new ZipEntry(entry.getName()));
                zip.write(bytes);
            }
        }
        String printed = Launched.in(folder, List.of(), SMALL_HEAP, "check", "a.xlsx")
                .finished()
                .err();
        assertEquals(
                "error[unreadable-workbook]: a.xlsx is damaged, or is no Excel workbook",
                printed.lines().findFirst().orElseThrow());
    }

    @Test
    void poiLoadsOnlyForAWorkbook() throws Exception {
        Run.in(folder, "new", "terrain", "Mine").succeeded();
        Files.writeString(folder.resolve("types.csv"), Terrains.HEADER + "\nSteep,slope,0,255,0,255,0,255");
        assertEquals(List.of(false, true), List.of(loadsPoi("check"), loadsPoi("build")));
    }

    /** Runs a command with classes that are loaded afresh. */
    private boolean loadsPoi(String command) throws Exception {
        List<URL> path = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
            path.add(Path.of(entry).toUri().toURL());
        }
        try (URLClassLoader fresh =
                new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            Class<?> run = fresh.loadClass(Run.class.getName());
            run.getMethod("succeeded")
                    .invoke(run.getMethod("in", Path.class, String[].class)
                            .invoke(null, folder, new String[] {command}));
            return Stream.of(fresh.getDefinedPackages())
                    .anyMatch(loaded -> loaded.getName().startsWith("org.apache.poi"));
        }
    }
}

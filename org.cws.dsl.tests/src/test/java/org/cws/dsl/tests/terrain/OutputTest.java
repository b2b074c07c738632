package org.cws.dsl.tests.terrain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.poi.hssf.usermodel.HSSFCell;
import org.apache.poi.hssf.usermodel.HSSFClientAnchor;
import org.apache.poi.hssf.usermodel.HSSFShape;
import org.apache.poi.hssf.usermodel.HSSFSheet;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.CellType;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainSchema;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;
import org.cws.dsl.games.flashpoint.terrain.table.TerrainTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** The workbook, its CSV twin and the QGIS styles. */
class OutputTest {
    private static final String CSV = "MapDataTypes_FCSS.csv";

    private static HSSFWorkbook workbook(TerrainSet terrain) throws IOException {
        return new HSSFWorkbook(new ByteArrayInputStream(
                Terrains.files(terrain).get(TerrainSchema.FILE.defaultValue().orElseThrow())));
    }

    /** Two attributes of each element of a kind, as "first=second". */
    static List<String> attributes(byte[] xml, String element, String first, String second) throws Exception {
        DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
        factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
        NodeList found = factory.newDocumentBuilder()
                .parse(new ByteArrayInputStream(xml))
                .getElementsByTagName(element);
        return IntStream.range(0, found.getLength())
                .mapToObj(index -> (Element) found.item(index))
                .map(each -> each.getAttribute(first) + "=" + each.getAttribute(second))
                .toList();
    }

    @Test
    void hasTheTypeInBAndWetInGUnderAFrozenHeader() throws Exception {
        try (HSSFWorkbook workbook = workbook(Terrains.of("edge Stream { color #7CA0F9  wet  weight 1.10 }"))) {
            HSSFSheet sheet = workbook.getSheetAt(0);
            assertEquals("edge", sheet.getRow(1).getCell(1).getStringCellValue());
            assertEquals("wet", sheet.getRow(1).getCell(6).getStringCellValue());
            assertEquals(1.1, sheet.getRow(1).getCell(7).getNumericCellValue());
            assertEquals("0.00", sheet.getRow(1).getCell(7).getCellStyle().getDataFormatString());
            assertEquals(122, sheet.getRow(1).getCell(9).getNumericCellValue());
            assertTrue(sheet.getPaneInformation().isFreezePane());
            assertEquals(1, sheet.getPaneInformation().getHorizontalSplitPosition());
            assertEquals(("Scanning Weight".length() + 3) * 256, sheet.getColumnWidth(7));
        }
    }

    @Test
    void everySwatchIsExactEvenPastThePalette() throws Exception {
        TerrainSet terrain = Terrains.of(Terrains.manyHexes(1500, 5));
        Map<Integer, Rgb> swatches = new TreeMap<>();
        try (HSSFWorkbook workbook = workbook(terrain)) {
            HSSFSheet sheet = workbook.getSheetAt(0);
            for (int row = 1; row <= sheet.getLastRowNum(); row++) {
                HSSFCell cell = sheet.getRow(row).getCell(15);
                if (cell != null) {
                    short[] fill =
                            cell.getCellStyle().getFillForegroundColorColor().getTriplet();
                    swatches.put(row, Rgb.of(c -> fill[c]));
                }
            }
            for (HSSFShape shape : sheet.getDrawingPatriarch()) {
                swatches.put(
                        ((HSSFClientAnchor) shape.getAnchor()).getRow1(),
                        Rgb.of(c -> shape.getFillColor() >> 8 * c & 0xFF));
            }
        }
        assertEquals(Rows.of(terrain).stream().map(Rows::paint).toList(), List.copyOf(swatches.values()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+x", "-5", "@SUM(A1)", "'=quoted", "  =late"})
    void aTextLikeAFormulaStaysText(String text, @TempDir Path folder) throws Exception {
        TerrainSet terrain =
                Terrains.of("hex A \"" + text + "\" { color #000000  height -1 m  description \"" + text + "\" }");
        try (HSSFWorkbook workbook = workbook(terrain)) {
            HSSFCell name = workbook.getSheetAt(0).getRow(1).getCell(0);
            assertEquals(
                    List.of(CellType.STRING, text, true),
                    List.of(
                            name.getCellType(),
                            name.getStringCellValue(),
                            name.getCellStyle().getQuotePrefixed()));
        }
        Path csv = Files.write(folder.resolve(CSV), Terrains.files(terrain).get(CSV));
        assertEquals(
                "'" + text + ",hex,,,,-1,,1,'" + text + ",0,2,0,2,0,2",
                Files.readAllLines(csv).get(1));
        assertEquals(TerrainTable.of(terrain), TerrainTable.of(Terrains.imported(csv)));
    }

    /** The sum changes with the output's design or with POI, and must not with the JDK, the locale or the user. */
    @ParameterizedTest
    @ValueSource(strings = {"en-US", "ru-RU", "tr-TR", "ar-SA", "de-DE"})
    void givesTheSameBytesEverywhere(String language) throws Exception {
        Locale locale = Locale.getDefault();
        String user = System.setProperty("user.name", language);
        Locale.setDefault(Locale.forLanguageTag(language));
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            Terrains.files(Terrains.of(
                            "elevations base -25 m { ramp 50 levels gray 83..180 }  edge Irish { color #FF00FF  dry  cover 0.002 }\n"
                                    + Terrains.manyHexes(10, 7)))
                    .forEach((name, bytes) -> {
                        digest.update(name.getBytes(StandardCharsets.UTF_8));
                        digest.update(bytes);
                    });
            assertEquals(
                    "248ff014601155bee5a97a6fd2b9128647ba32670026be04f811dcc7576c928b",
                    HexFormat.of().formatHex(digest.digest()));
        } finally {
            Locale.setDefault(locale);
            System.setProperty("user.name", user);
        }
    }

    @Test
    void theElevationStyleStartsAtTheBase() throws Exception {
        byte[] style = Terrains.files(
                        Terrains.of(
                                "elevations base 75 m step 25 m { level A \"<a> & \"\"b\"\"\" #A4AF6A  level B #848E51  otherwise C }"))
                .get("qgis/fcss_elevation_data_style_75_step_25_levels_2.qml");
        assertEquals(List.of("75=#a4af6a", "100=#848e51", "9999=#848e51"), attributes(style, "item", "value", "color"));
        assertEquals(
                "75=<a> & \"b\"", attributes(style, "item", "value", "label").get(0));
    }

    @Test
    void eachPaintedRowHasAStyleInItsColour() throws Exception {
        Map<String, byte[]> files = Terrains.files(Terrains.of("""
                file "Mine.XLS"
                hex Woods "Heavy Woods" { color #2C3917 }  hex Mixed { color otherwise }
                road Highway { color #FE7200  in hex }  slope Steep  edge Stream { color #7CA0F9  wet }
                """));
        assertEquals(
                List.of(
                        "Mine.XLS",
                        "Mine.csv",
                        "qgis/hex_Heavy_Woods.qml",
                        "qgis/road_Highway.qml",
                        "qgis/edge_Stream.qml"),
                List.copyOf(files.keySet()));
        assertTrue(attributes(files.get("qgis/hex_Heavy_Woods.qml"), "prop", "k", "v")
                .contains("color=44,57,23,255"));
        assertEquals(
                "line_color=254,114,0,255",
                attributes(files.get("qgis/road_Highway.qml"), "prop", "k", "v").get(0));
    }

    @ParameterizedTest
    @CsvSource({
        "color #C1A98D, distance_x=2 distance_y=2 name=square size=1",
        "color #2C3917, distance_x=2 distance_y=2 name=triangle size=1.5",
        "color #2D3A18, distance_x=2 distance_y=2 name=triangle size=1.5",
        "color #8080FF  wet, distance_x=2.5 distance_y=2.5 name=triangle size=1.75",
        "color #B749EE, distance_x=2.5 distance_y=2.5 name=triangle size=1.75",
        "color #EEA22D, distance_x=3 distance_y=3 name=square size=2",
        "color #123456, distance_x=3 distance_y=3 name=square size=2",
        "color #2D00DD, style=dense2",
        "color #123456  wet, style=dense2"
    })
    void landCoverIsAStippleThroughWhichTheLevelShows(String row, String pattern) throws Exception {
        byte[] style = Terrains.files(Terrains.of("hex Cover { " + row + " }")).get("qgis/hex_Cover.qml");
        assertEquals(
                pattern,
                attributes(style, "prop", "k", "v").stream()
                        .filter(property -> property.matches("(distance_.|name|size|style)=.*"))
                        .collect(Collectors.joining(" ")));
    }

    @Test
    void noLabelSteersAStyleOutOfItsFolderOrOntoAnother() throws Exception {
        List<String> labels = List.of(
                "Sand", "SAND", "sand 2", "CON", "../../up", "C:\\x.y", "***", "n".repeat(300), "n".repeat(301));
        String body = IntStream.range(0, labels.size())
                .mapToObj(n -> "hex H" + n + " \"" + labels.get(n) + "\" { color rgb(" + 10 * n + ", 0, 0) }")
                .collect(Collectors.joining("\n"));
        assertEquals(
                Stream.of(
                                "Sand",
                                "SAND_2",
                                "sand_2_2",
                                "CON",
                                "up",
                                "C_x_y",
                                "style",
                                "n".repeat(50),
                                "n".repeat(50) + "_2")
                        .map(name -> "qgis/hex_" + name + ".qml")
                        .toList(),
                Terrains.files(Terrains.of(body)).keySet().stream().skip(2).toList());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"../a.xls", "..\\a.xls", "/tmp/a.xls", "C:a.xls", "a.xls:stream.xls", "NUL.xls", ".xls", ""})
    void refusesAFileNameThatLeadsElsewhere(String name) throws Exception {
        assertEquals(
                List.of("unusable-name"),
                Terrains.variant("file \"" + name + "\"").codes());
    }
}

package org.cws.dsl.tests.terrain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.cws.dsl.compiler.LegacyData;
import org.cws.dsl.games.Formats;
import org.cws.dsl.games.flashpoint.model.ColumnMeaning;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.RowType;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.games.flashpoint.terrain.TerrainFormat;
import org.cws.dsl.games.flashpoint.terrain.table.CellValues;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;
import org.cws.dsl.games.flashpoint.terrain.table.TerrainTable;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables as people save them. */
class ImportTest {
    private static final String CLEAN = """
            Name,Type,Cover,Scanning Weight,R - Low,R - High,G - Low,G - High,B - Low,B - High
            Château,hex,12.5,1.125,188,192,191,195,158,162
            Steep,slope,,1,0,255,0,255,0,255
            """;
    private static final List<String> ROWS =
            List.of("Château|hex|12.5|1.125|188|192|191|195|158|162", "Steep|slope||1|0|255|0|255|0|255");

    @TempDir
    private Path folder;

    private Path csv(String text) throws IOException {
        return Files.writeString(folder.resolve("types.csv"), text);
    }

    private static List<String> rows(TerrainSet terrain) {
        return Terrains.lines(terrain).stream().skip(1).toList();
    }

    static Stream<String> savedForms() {
        return Stream.of(
                '\uFEFF' + CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r"),
                CLEAN.replace(',', ';').replace('.', ','),
                "sep=;\n" + CLEAN.replace(',', ';'),
                CLEAN.replace(',', '\t'),
                CLEAN.replace(",", ", "),
                CLEAN.lines()
                        .map(line -> '"' + line.replace(",", "\",\"") + '"')
                        .collect(Collectors.joining("\n")),
                CLEAN.replace("\n", ",,,\n"),
                "Map data types, by name and type\n\n"
                        + CLEAN.replace("Steep", "\n,,,\n# the limit\n// Old,#hex,,1,1,2,1,2,1,2\nSteep"),
                CLEAN + CLEAN.lines().findFirst().orElseThrow(),
                CLEAN.replace("R - Low", "red_min").replace("G - High", "GHIGH").replace("Scanning Weight", " weight "),
                CLEAN.replace(",188,", ",'188,")
                        .replace(",192,", ", 192.0\u00A0,")
                        .replace("12.5", "1.25E1")
                        .replace("hex", "HEX "));
    }

    @ParameterizedTest
    @MethodSource("savedForms")
    void readsEveryFormAsTheCleanOne(String text) throws Exception {
        assertEquals(ROWS, rows(Terrains.imported(csv(text))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"windows-1252", "UTF-16", "x-UTF-16LE-BOM"})
    void readsOtherEncodings(String charset) throws Exception {
        assertEquals(
                ROWS,
                rows(Terrains.imported(Files.writeString(folder.resolve("a.csv"), CLEAN, Charset.forName(charset)))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"xls", "xlsx"})
    void readsWorkbooksWithFormulasTextsAndOtherSheets(String extension) throws Exception {
        Path file = folder.resolve("Mine." + extension);
        try (Workbook workbook = "xls".equals(extension) ? new HSSFWorkbook() : new XSSFWorkbook();
                OutputStream out = Files.newOutputStream(file)) {
            workbook.createSheet("Read me").createRow(0).createCell(0).setCellValue("Hello");
            Sheet sheet = workbook.createSheet("Types");
            List<String> lines = CLEAN.lines().toList();
            for (int row = 0; row < lines.size(); row++) {
                String[] cells = lines.get(row).split(",");
                sheet.createRow(row + 2);
                for (int column = 0; column < cells.length; column++) {
                    sheet.getRow(row + 2).createCell(column).setCellValue(cells[column]);
                }
            }
            CellStyle twoDecimals = workbook.createCellStyle();
            twoDecimals.setDataFormat(workbook.createDataFormat().getFormat("0.00"));
            sheet.getRow(3).createCell(0).setCellFormula("\"Châ\"&\"teau\"");
            sheet.getRow(3).createCell(2).setCellFormula("0.1+0.2");
            sheet.getRow(3).getCell(2).setCellStyle(twoDecimals);
            sheet.getRow(3).getCell(3).setCellValue(1.125);
            sheet.getRow(3).getCell(3).setCellStyle(twoDecimals);
            workbook.getCreationHelper().createFormulaEvaluator().evaluateAll();
            workbook.write(out);
        }
        TerrainSet terrain = Terrains.imported(file);
        assertEquals(List.of(ROWS.get(0).replace("12.5", "0.30"), ROWS.get(1)), rows(terrain));
        assertEquals(
                List.of("Mine.xls", "Types"),
                List.of(terrain.getFile(), terrain.getLayout().getSheet()));
        Run check = Run.in(folder, "check", ".");
        assertEquals(List.of("info[not-kept]", "info[formula-values]"), check.codes());
        assertTrue(
                check.err().contains("the sheet 'Read me'") && check.err().contains("(row 4, cell A4)"), check.err());
    }

    @Test
    void buildsBackIntoTheUsersLayout() throws Exception {
        String table = """
                ,B max,B min,G max,G min,R max,R min,LOS %,Notes,Notes,TYPE,Is dry?,TerrainSet name,Scanning Weight
                7,251,247,162,158,126,122,0.50,007,TRUE,edge,N,Stream,
                ,226,222,255,253,255,253,n/a,"a, b",,edge,Y,Levee,1.0
                """.replace("\n", "\r\n");
        TerrainSet terrain = Terrains.imported(csv(table));
        assertEquals(
                '\uFEFF' + table,
                new String(Terrains.files(terrain).get("MapDataTypes_FCSS.csv"), StandardCharsets.UTF_8));
        assertEquals(
                List.of(Optional.of(true), Optional.of(false)),
                Rows.of(terrain).stream()
                        .map(row -> Optional.ofNullable(row.getWet()))
                        .toList());
        assertEquals(
                Optional.of(new BigDecimal("0.50")),
                Rows.number(Rows.of(terrain).get(0), ColumnMeaning.VISIBILITY));
    }

    @ParameterizedTest
    @CsvSource({"Wet,Dry", "W,D", "1,0", "TRUE,FALSE", "yes,no", "x,''"})
    void findsTheWordsForWetAndDryInColumnG(String wet, String dry) throws Exception {
        TerrainSet terrain = Terrains.imported(csv(Terrains.HEADER.replace("Type,", "Type,C,D,E,F,Kind,")
                + "\nStream,edge,,,,," + wet + ",1,2,1,2,1,2\nLevee,edge,,,,," + dry + ",4,5,4,5,4,5"));
        assertEquals(
                List.of(wet, dry),
                List.of(
                        CellValues.cell(terrain.getLayout().getWet()).text(),
                        CellValues.cell(terrain.getLayout().getDry()).text()));
        assertEquals(
                List.of(Optional.of(true), Optional.of(false)),
                Rows.of(terrain).stream()
                        .map(row -> Optional.ofNullable(row.getWet()))
                        .toList());
    }

    @Test
    void foldsOnlyThePairsThatKeepBothOrders() throws Exception {
        String rows = "\nB,hex,4,5,4,5,4,5\nA,hex,1,2,1,2,1,2\nA,road,1,2,1,2,1,2\nB,road,4,5,4,5,4,5";
        TerrainSet terrain = Terrains.imported(csv(Terrains.HEADER + rows));
        assertEquals(rows.strip().replace(',', '|').lines().toList(), rows(terrain));
        assertEquals(
                List.of(false, true),
                Rows.of(terrain, RowType.HEX).stream().map(Row::isCompanion).toList());
    }

    @Test
    void foldsARampAndATolerance() throws Exception {
        SafeOutput.write(
                folder,
                new TerrainFormat()
                        .generate(
                                Terrains.of(
                                        "elevations { ramp 24 levels gray 83..180 }  hex A { color rgb(250..255, 0..3, 5..11) }  hex B { color #8080FF }")));
        String source = Terrains.importedSource(folder);
        assertTrue(
                source.contains("ramp 24 levels gray 83..180")
                        && source.contains("hex A { color #FD0008  tolerance 3 }")
                        && source.contains("hex B { color #8080FF }"),
                source);
    }

    @Test
    void aFolderWithOurTwinsAndOtherTablesIsOneDefinition() throws Exception {
        TerrainSet terrain = Terrains.variant("file \"Own name.xls\"").last(TerrainSet.class);
        SafeOutput.write(folder, new TerrainFormat().generate(terrain));
        csv("Name,Type,Weight,Height\nLeopard,tank,42,2.6\n");
        Files.writeString(folder.resolve("~$Own name.xls"), "lock");
        Files.writeString(folder.resolve("accounts.xls"), "no workbook");
        assertEquals(
                List.of(List.of(folder.resolve("Own name.xls"), folder.resolve("Own name.csv"))),
                Formats.LEGACY.setsIn(List.of(folder)).stream()
                        .map(LegacyData.FileSet::files)
                        .toList());
        assertEquals(
                List.of("info[not-kept]"), Run.in(folder, "check").succeeded().codes());
        assertEquals(TerrainTable.of(terrain), TerrainTable.of(Terrains.imported(folder)));
    }

    @Test
    void importsNothingWhereARowWouldBeLost() throws Exception {
        csv(CLEAN.replace("hex", "forest"));
        assertEquals(1, Run.in(folder, "import", "types.csv", "-o", "a.cws").status());
        assertFalse(Files.exists(folder.resolve("a.cws")));
    }

    @Test
    void importsAWrongRangeAsItIs() throws Exception {
        csv(CLEAN.replace("188,192", "300,192"));
        assertEquals(1, Run.in(folder, "import", "types.csv", "-o", "a.cws").status());
        assertTrue(Files.readString(folder.resolve("a.cws")).contains("rgb(300..192, 191..195, 158..162)"));
    }

    @Test
    void jsonNamesTheRowAndTheCell() throws Exception {
        csv(CLEAN.replace("192", "lots"));
        String json = Run.in(folder, "check", "types.csv", "--format", "json").out();
        assertTrue(
                json.contains("\"line\": 2") && json.contains("\"column\": 6") && json.contains("\"cell\": \"F2\""),
                json);
    }
}

package org.cws.dsl.tests.terrain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Cells that a spreadsheet retyped or hid, and numbers that may mean something else. */
class SpreadsheetHabitsTest {
    private static final String WOOD = "Wood,hex,10,14,20,24,30,34,";
    private static final String STEEP = "Steep,slope,0,255,0,255,0,255,";
    private static final int COVER = 8;

    @TempDir
    private Path folder;

    private static Sheet table(Workbook workbook, String name, String cover) {
        Sheet sheet = workbook.createSheet(name);
        for (String line : List.of(Terrains.HEADER + ",Cover,Changed", WOOD + cover, STEEP)) {
            Row row = sheet.createRow(sheet.getPhysicalNumberOfRows());
            for (String cell : line.split(",")) {
                row.createCell(row.getPhysicalNumberOfCells()).setCellValue(cell);
            }
        }
        return sheet;
    }

    private Path workbook(String extension, Consumer<Workbook> fill) throws Exception {
        Path file = folder.resolve("types." + extension);
        try (Workbook workbook = WorkbookFactory.create("xlsx".equals(extension));
                OutputStream out = Files.newOutputStream(file)) {
            fill.accept(workbook);
            workbook.write(out);
        }
        return file;
    }

    private Run check(Path file) {
        return Run.in(folder, "check", file.getFileName().toString());
    }

    private List<String> findings(Path file) {
        return check(file).codes().stream()
                .filter(code -> !code.startsWith("info"))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "xls, d-mmm, 8, error[unreadable-cell], I2",
        "xlsx, dd/mm/yyyy, 8, error[unreadable-cell], I2",
        "xls, h:mm, 0, error[unreadable-cell], A2",
        "xlsx, [h]:mm:ss, 2, error[unreadable-cell], C2",
        "xlsx, yyyy-mm-dd, 9, error[unreadable-cell], J2",
        "xls, 0%, 8, warning[retyped-cell], I2",
        "xlsx, 0.00%, 8, warning[retyped-cell], I2"
    })
    void namesACellThatShowsSomethingElse(String extension, String format, int column, String finding, String cell)
            throws Exception {
        Path file = workbook(extension, workbook -> {
            CellStyle style = workbook.createCellStyle();
            style.setDataFormat(workbook.createDataFormat().getFormat(format));
            Row wood = table(workbook, "Types", "1").getRow(1);
            wood.createCell(column).setCellValue(0.5);
            wood.getCell(column).setCellStyle(style);
        });
        assertEquals(List.of(finding), findings(file));
        assertTrue(check(file).err().contains("cell " + cell));
    }

    @ParameterizedTest
    @ValueSource(strings = {"xls", "xlsx"})
    void readsTheVisibleSheet(String extension) throws Exception {
        Path file = workbook(extension, workbook -> {
            table(workbook, "Old", "1");
            table(workbook, "Current", "2");
            workbook.setActiveSheet(1);
            workbook.setSheetHidden(0, true);
        });
        assertEquals(
                "Wood|hex|10|14|20|24|30|34|2|",
                Terrains.lines(Terrains.imported(file)).get(1));
        assertEquals(List.of(), findings(file));
    }

    @ParameterizedTest
    @ValueSource(strings = {"xls", "xlsx"})
    void saysWhatItReadsThoughItIsHidden(String extension) throws Exception {
        Path file = workbook(extension, workbook -> {
            workbook.createSheet("Read me");
            Sheet sheet = table(workbook, "Types", "2");
            sheet.getRow(1).setZeroHeight(true);
            sheet.setColumnHidden(COVER, true);
            workbook.setSheetHidden(1, true);
        });
        assertEquals(
                "Wood|hex|10|14|20|24|30|34|2|",
                Terrains.lines(Terrains.imported(file)).get(1));
        String said = check(file).err();
        for (String hidden : List.of("sheet 'Types'", "row 2", "column I")) {
            assertTrue(said.contains("the " + hidden + " is hidden"), said);
        }
    }

    @ParameterizedTest
    @CsvSource({"Height (ft), true", "HeightFeet, true", "height [in], true", "Height cm, true", "Height in m, false"})
    void keepsHeightsInAnotherUnitAsTheyAre(String header, boolean foreign) throws Exception {
        Path file = Files.writeString(
                folder.resolve("a.csv"), String.join("\n", Terrains.HEADER + "," + header, WOOD + 30, STEEP));
        TerrainSet terrain = Terrains.imported(file);
        assertEquals(foreign ? List.of("warning[foreign-unit]") : List.of(), findings(file));
        assertEquals(foreign, terrain.getRows().get(0).getHeight() == null);
        assertEquals("Wood|hex|10|14|20|24|30|34|30", Terrains.lines(terrain).get(1));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1.000|2|error[two-way-cell]",
                "1.250|2,5|error[two-way-cell]",
                "1,000|2|warning[odd-cell]",
                "1.250|2.5|",
                "1,250|2,5|",
                "1.2500|2|"
            })
    void namesANumberThatTheOthersDoNotSettle(String number, String other, String code) throws Exception {
        String text = String.join("\n", Terrains.HEADER + ",Height", WOOD + "@", STEEP + "#")
                .replace(',', ';');
        Path file = Files.writeString(
                folder.resolve("a.csv"), text.replace("@", number).replace("#", other));
        assertEquals(code == null ? List.of() : List.of(code), findings(file));
        Run.in(folder, "import", "a.csv", "-o", "a.cws");
        assertEquals(!"error[two-way-cell]".equals(code), Files.exists(folder.resolve("a.cws")));
    }
}

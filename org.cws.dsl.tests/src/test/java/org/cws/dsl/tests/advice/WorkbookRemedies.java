package org.cws.dsl.tests.advice;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;

/** The remedies that a user carries out in a spreadsheet program, for which POI stands in. */
final class WorkbookRemedies {
    static final List<Remedy> ALL = List.of(
            edit("saving/date.xlsx", "unreadable-cell", "format as Number", WorkbookRemedies::retypeWeight),
            edit(
                    "saving/percent-in-hidden-row.xlsx",
                    "retyped-cell",
                    "format as Number",
                    WorkbookRemedies::retypeWeight),
            edit("saving/percent-in-hidden-row.xlsx", "hidden-cells", "unhide", sheet -> sheet.getRow(1)
                    .setZeroHeight(false)),
            edit("saving/feet.xlsx", "foreign-unit", "correct the header", sheet -> sheet.getRow(0)
                    .createCell(3)
                    .setCellValue("Height (m)")),
            edit("terrain/broken-formulas.xlsx", "unreadable-cell", "let it calculate", sheet -> sheet.getWorkbook()
                    .getCreationHelper()
                    .createFormulaEvaluator()
                    .evaluateAll()),
            new Remedy("terrain/web-page.xls", "unreadable-workbook", "save as Excel 97", WorkbookRemedies::saveAsXls));

    private WorkbookRemedies() {}

    private static Remedy edit(String file, String code, String deed, Consumer<Sheet> edit) {
        return new Remedy(file, code, deed, path -> {
            Workbook workbook = new XSSFWorkbook(new ByteArrayInputStream(Files.readAllBytes(path)));
            edit.accept(workbook.getSheetAt(0));
            return save(workbook, path);
        });
    }

    private static void retypeWeight(Sheet sheet) {
        Cell weight = sheet.getRow(1).getCell(2);
        weight.setCellStyle(sheet.getWorkbook().createCellStyle());
        weight.setCellValue(1.5);
    }

    private static List<Path> saveAsXls(Path file) throws IOException {
        Workbook workbook = new HSSFWorkbook();
        Sheet sheet = workbook.createSheet();
        for (String line : Files.readString(file).split("<tr>")) {
            Row row = sheet.createRow(sheet.getPhysicalNumberOfRows());
            for (String cell :
                    line.replaceAll("</?(html|body|table)>", "").strip().split("<td>")) {
                row.createCell(row.getPhysicalNumberOfCells()).setCellValue(cell);
            }
        }
        return save(workbook, file);
    }

    private static List<Path> save(Workbook workbook, Path file) throws IOException {
        try (workbook;
                OutputStream out = Files.newOutputStream(file)) {
            workbook.write(out);
        }
        return List.of();
    }
}

package org.cws.dsl.sheet;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.poi.ss.usermodel.BorderStyle;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Font;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.cws.dsl.io.Csv;

/** Writes tables into a workbook's sheets, so that a text stays a text and a number keeps its decimals. */
public final class SheetWriter {
    public static final int WIDTH_OF_A_CHARACTER = 256;

    private static final int WIDEST = 60;
    private static final int MARGIN = 3;

    private final Workbook workbook;
    private final Map<String, CellStyle> styles = new HashMap<>();

    public SheetWriter(Workbook workbook) {
        this.workbook = workbook;
    }

    /** An .xlsx workbook with a sheet for each table. */
    public static byte[] xlsx(Map<String, List<List<Cell>>> tables) {
        try (XSSFWorkbook workbook = new XSSFWorkbook()) {
            workbook.getProperties().getCoreProperties().setCreator("CWS DSL");
            SheetWriter writer = new SheetWriter(workbook);
            tables.forEach((name, table) -> writer.fill(workbook.createSheet(name), table, row -> {}));
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            workbook.write(bytes);
            return bytes.toByteArray();
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }

    /**
     * The table's first row is its header.
     *
     * @param decoration is given each row once its cells are written
     */
    public void fill(Sheet sheet, List<List<Cell>> table, Consumer<Row> decoration) {
        int columns = table.get(0).size();
        int[] widths = new int[columns];
        for (int index = 0; index < table.size(); index++) {
            Row row = sheet.createRow(index);
            for (int column = 0; column < columns; column++) {
                Cell cell = table.get(index).get(column);
                widths[column] = Math.max(widths[column], cell.text().length());
                if (!cell.equals(Cell.BLANK)) {
                    put(row.createCell(column), cell);
                }
            }
            decoration.accept(row);
        }
        CellStyle header = headerStyle();
        sheet.getRow(0).forEach(cell -> cell.setCellStyle(header));
        // Widths are counted, because measuring them would depend on the machine's fonts.
        for (int column = 0; column < columns; column++) {
            sheet.setColumnWidth(column, Math.min(WIDEST, widths[column] + MARGIN) * WIDTH_OF_A_CHARACTER);
        }
        sheet.createFreezePane(0, 1);
    }

    private void put(org.apache.poi.ss.usermodel.Cell target, Cell cell) {
        if (cell instanceof Cell.Numeric number) {
            target.setCellValue(number.value().doubleValue());
            if (number.value().scale() > 0) {
                target.setCellStyle(
                        styles.computeIfAbsent("0." + "0".repeat(number.value().scale()), this::formatted));
            }
        } else if (cell instanceof Cell.Truth truth) {
            target.setCellValue(truth.value());
        } else {
            target.setCellValue(cell.text());
            if (Csv.looksLikeFormula(cell.text())) {
                target.setCellStyle(styles.computeIfAbsent("@", this::formatted));
            }
        }
    }

    /** With the text format and its prefix, a text stays one even when its cell is edited. */
    private CellStyle formatted(String format) {
        CellStyle style = workbook.createCellStyle();
        style.setDataFormat(workbook.createDataFormat().getFormat(format));
        style.setQuotePrefixed("@".equals(format));
        return style;
    }

    private CellStyle headerStyle() {
        Font bold = workbook.createFont();
        bold.setBold(true);
        CellStyle style = formatted("@");
        style.setFont(bold);
        style.setBorderBottom(BorderStyle.THIN);
        return style;
    }
}

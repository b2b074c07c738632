package org.cws.dsl.games.flashpoint.terrain.files;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.poi.hssf.usermodel.HSSFCell;
import org.apache.poi.hssf.usermodel.HSSFCellStyle;
import org.apache.poi.hssf.usermodel.HSSFClientAnchor;
import org.apache.poi.hssf.usermodel.HSSFFont;
import org.apache.poi.hssf.usermodel.HSSFRow;
import org.apache.poi.hssf.usermodel.HSSFShape;
import org.apache.poi.hssf.usermodel.HSSFSheet;
import org.apache.poi.hssf.usermodel.HSSFSimpleShape;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.BorderStyle;
import org.apache.poi.ss.usermodel.FillPatternType;
import org.apache.poi.util.LocaleUtil;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;
import org.cws.dsl.games.flashpoint.terrain.table.Cell;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;
import org.cws.dsl.io.Csv;

/** Writes a terrain set as an Excel 97 workbook, whose bytes depend on nothing else. */
public final class WorkbookGenerator {
    /** The palette has 56 colours; the first two, black and white, stay as they are. */
    private static final short FIRST_FREE_COLOUR = 10;

    private static final int FREE_COLOURS = 54;
    private static final int WIDTH_OF_A_CHARACTER = 256;
    private static final int WIDEST = 60;
    private static final int MARGIN = 3;
    private static final int SWATCH_WIDTH = 6;
    private static final int RIGHT_OF_CELL = 1023;
    private static final int BOTTOM_OF_CELL = 255;

    private final HSSFWorkbook workbook;
    private final HSSFSheet sheet;
    private final Map<String, HSSFCellStyle> styles = new HashMap<>();
    private final Map<Rgb, HSSFCellStyle> fills = new HashMap<>();

    private WorkbookGenerator(HSSFWorkbook workbook, String sheetName) {
        this.workbook = workbook;
        this.sheet = workbook.createSheet(sheetName);
    }

    public static byte[] write(TerrainSet terrain, List<List<Cell>> table) {
        // POI notes the country and the user's name in a new workbook.
        LocaleUtil.setUserLocale(Locale.ROOT);
        try (HSSFWorkbook workbook = new HSSFWorkbook()) {
            workbook.getInternalWorkbook().getWriteAccess().setUsername("CWS DSL");
            new WorkbookGenerator(workbook, terrain.getLayout().getSheet()).fill(Rows.of(terrain), table);
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            workbook.write(bytes);
            return bytes.toByteArray();
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        } finally {
            LocaleUtil.resetUserLocale();
        }
    }

    private void fill(List<Row> rows, List<List<Cell>> table) {
        int columns = table.get(0).size();
        int[] widths = new int[columns];
        for (int index = 0; index < table.size(); index++) {
            HSSFRow row = sheet.createRow(index);
            for (int column = 0; column < columns; column++) {
                Cell cell = table.get(index).get(column);
                widths[column] = Math.max(widths[column], cell.text().length());
                if (!cell.equals(Cell.BLANK)) {
                    put(row.createCell(column), cell);
                }
            }
            if (index > 0 && Rows.isSpecific(rows.get(index - 1))) {
                swatch(row, columns, Rows.paint(rows.get(index - 1)));
            }
        }
        HSSFCellStyle header = headerStyle();
        sheet.getRow(0).forEach(cell -> cell.setCellStyle(header));
        // Widths are counted, because measuring them would depend on the machine's fonts.
        for (int column = 0; column < columns; column++) {
            sheet.setColumnWidth(column, Math.min(WIDEST, widths[column] + MARGIN) * WIDTH_OF_A_CHARACTER);
        }
        sheet.setColumnWidth(columns, SWATCH_WIDTH * WIDTH_OF_A_CHARACTER);
        sheet.createFreezePane(0, 1);
    }

    private void put(HSSFCell target, Cell cell) {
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
    private HSSFCellStyle formatted(String format) {
        HSSFCellStyle style = workbook.createCellStyle();
        style.setDataFormat(workbook.createDataFormat().getFormat(format));
        style.setQuotePrefixed("@".equals(format));
        return style;
    }

    private HSSFCellStyle headerStyle() {
        HSSFFont bold = workbook.createFont();
        bold.setBold(true);
        HSSFCellStyle style = formatted("@");
        style.setFont(bold);
        style.setBorderBottom(BorderStyle.THIN);
        return style;
    }

    /** An empty cell beside the table. Once the palette is full, a rectangle over it keeps the colour exact. */
    private void swatch(HSSFRow row, int column, Rgb paint) {
        if (fills.containsKey(paint) || fills.size() < FREE_COLOURS) {
            row.createCell(column).setCellStyle(fills.computeIfAbsent(paint, this::filled));
            return;
        }
        HSSFSimpleShape rectangle = sheet.createDrawingPatriarch()
                .createSimpleShape(new HSSFClientAnchor(
                        0,
                        0,
                        RIGHT_OF_CELL,
                        BOTTOM_OF_CELL,
                        (short) column,
                        row.getRowNum(),
                        (short) column,
                        row.getRowNum()));
        rectangle.setShapeType(HSSFSimpleShape.OBJECT_TYPE_RECTANGLE);
        rectangle.setFillColor(paint.red(), paint.green(), paint.blue());
        rectangle.setLineStyle(HSSFShape.LINESTYLE_NONE);
    }

    private HSSFCellStyle filled(Rgb paint) {
        short index = (short) (FIRST_FREE_COLOUR + fills.size());
        workbook.getCustomPalette()
                .setColorAtIndex(index, (byte) paint.red(), (byte) paint.green(), (byte) paint.blue());
        HSSFCellStyle style = workbook.createCellStyle();
        style.setFillForegroundColor(index);
        style.setFillPattern(FillPatternType.SOLID_FOREGROUND);
        return style;
    }
}

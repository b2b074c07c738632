package org.cws.dsl.games.flashpoint.terrain.files;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.poi.hssf.usermodel.HSSFCellStyle;
import org.apache.poi.hssf.usermodel.HSSFClientAnchor;
import org.apache.poi.hssf.usermodel.HSSFRow;
import org.apache.poi.hssf.usermodel.HSSFShape;
import org.apache.poi.hssf.usermodel.HSSFSheet;
import org.apache.poi.hssf.usermodel.HSSFSimpleShape;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.FillPatternType;
import org.apache.poi.util.LocaleUtil;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;
import org.cws.dsl.sheet.Cell;
import org.cws.dsl.sheet.SheetWriter;

/** Writes a terrain set as an Excel 97 workbook, whose bytes depend on nothing else. */
public final class WorkbookGenerator {
    /** The palette has 56 colours; the first two, black and white, stay as they are. */
    private static final short FIRST_FREE_COLOUR = 10;

    private static final int FREE_COLOURS = 54;
    private static final int SWATCH_WIDTH = 6;
    private static final int RIGHT_OF_CELL = 1023;
    private static final int BOTTOM_OF_CELL = 255;

    private final HSSFWorkbook workbook;
    private final HSSFSheet sheet;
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
        new SheetWriter(workbook).fill(sheet, table, row -> {
            int index = row.getRowNum();
            if (index > 0 && Rows.isSpecific(rows.get(index - 1))) {
                swatch(sheet.getRow(index), columns, Rows.paint(rows.get(index - 1)));
            }
        });
        sheet.setColumnWidth(columns, SWATCH_WIDTH * SheetWriter.WIDTH_OF_A_CHARACTER);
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

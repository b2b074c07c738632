package org.cws.dsl.sheet;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.hssf.OldExcelFormatException;
import org.apache.poi.hssf.record.BOFRecord;
import org.apache.poi.hssf.record.BoolErrRecord;
import org.apache.poi.hssf.record.BoundSheetRecord;
import org.apache.poi.hssf.record.CellValueRecordInterface;
import org.apache.poi.hssf.record.ColumnInfoRecord;
import org.apache.poi.hssf.record.EOFRecord;
import org.apache.poi.hssf.record.ExtendedFormatRecord;
import org.apache.poi.hssf.record.FormatRecord;
import org.apache.poi.hssf.record.FormulaRecord;
import org.apache.poi.hssf.record.LabelRecord;
import org.apache.poi.hssf.record.LabelSSTRecord;
import org.apache.poi.hssf.record.NumberRecord;
import org.apache.poi.hssf.record.Record;
import org.apache.poi.hssf.record.RecordFactoryInputStream;
import org.apache.poi.hssf.record.RowRecord;
import org.apache.poi.hssf.record.SSTRecord;
import org.apache.poi.hssf.record.StringRecord;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.ss.usermodel.BuiltinFormats;
import org.apache.poi.ss.usermodel.FormulaError;

/** Reads an Excel 97 workbook record by record, so that one past the limits is refused before it fills the memory. */
final class XlsReader {
    private final RecordFactoryInputStream records;

    private final Map<Integer, String> formats = new HashMap<>();
    private final List<Integer> formatOfStyle = new ArrayList<>();
    private SSTRecord texts;
    /** A formula whose text follows in a record of its own. */
    private FormulaRecord waiting;

    private XlsReader(InputStream stream) {
        records = new RecordFactoryInputStream(stream, false);
    }

    static <T> T read(byte[] bytes, SheetFile.Picker<T> picker) throws UnreadableTable {
        try (POIFSFileSystem files = new POIFSFileSystem(new ByteArrayInputStream(bytes));
                InputStream stream =
                        files.createDocumentInputStream(HSSFWorkbook.getWorkbookDirEntryName(files.getRoot()))) {
            XlsReader reader = new XlsReader(stream);
            List<BoundSheetRecord> sheets = reader.readGlobals();
            Iterator<BoundSheetRecord> unread = sheets.iterator();
            return SheetFile.pick(
                    picker,
                    sheets.stream().map(BoundSheetRecord::getSheetname).toList(),
                    () -> reader.readSheet(unread.next()));
        } catch (EncryptedDocumentException locked) {
            throw UnreadableTable.unreadable("has a password");
        } catch (OldExcelFormatException old) {
            throw UnreadableTable.unreadable("is in a format older than Excel 97");
        } catch (IOException | RuntimeException damage) {
            throw UnreadableTable.damaged();
        }
    }

    private Record next() throws UnreadableTable {
        Record record = records.nextRecord();
        if (record == null) {
            throw UnreadableTable.damaged();
        }
        return record;
    }

    private List<BoundSheetRecord> readGlobals() throws UnreadableTable {
        List<BoundSheetRecord> sheets = new ArrayList<>();
        for (Record record = next(); !(record instanceof EOFRecord); record = next()) {
            if (record instanceof BoundSheetRecord sheet) {
                sheets.add(sheet);
            } else if (record instanceof SSTRecord shared) {
                texts = shared;
            } else if (record instanceof FormatRecord format) {
                formats.put(format.getIndexCode(), format.getFormatString());
            } else if (record instanceof ExtendedFormatRecord style) {
                formatOfStyle.add((int) style.getFormatIndex());
            }
        }
        return List.of(BoundSheetRecord.orderByBofPosition(sheets));
    }

    /** A chart is a stream within its sheet's, and has cells of its own. */
    private SheetCells readSheet(BoundSheetRecord entry) throws UnreadableTable {
        SheetCells sheet = new SheetCells(entry.getSheetname(), entry.isHidden() || entry.isVeryHidden());
        int depth = 0;
        do {
            Record record = next();
            depth += record instanceof BOFRecord ? 1 : record instanceof EOFRecord ? -1 : 0;
            if (depth == 1 && record instanceof CellValueRecordInterface cell) {
                put(sheet, cell);
            } else if (record instanceof RowRecord row && row.getZeroHeight()) {
                sheet.hideRow(row.getRowNumber());
            } else if (record instanceof ColumnInfoRecord columns && columns.getHidden()) {
                sheet.hideColumns(columns.getFirstColumn(), columns.getLastColumn());
            } else if (record instanceof StringRecord text && waiting != null) {
                sheet.putText(waiting.getRow(), waiting.getColumn(), text.getString());
                waiting = null;
            }
        } while (depth > 0);
        return sheet;
    }

    private void put(SheetCells sheet, CellValueRecordInterface cell) throws UnreadableTable {
        int row = cell.getRow();
        int column = cell.getColumn();
        if (cell instanceof LabelSSTRecord label) {
            sheet.putText(row, column, texts.getString(label.getSSTIndex()).getString());
        } else if (cell instanceof LabelRecord label) {
            sheet.putText(row, column, label.getValue());
        } else if (cell instanceof NumberRecord number) {
            sheet.putNumber(row, column, number.getValue(), format(cell));
        } else if (cell instanceof BoolErrRecord flag && flag.isBoolean()) {
            sheet.put(row, column, new Cell.Truth(flag.getBooleanValue()));
        } else if (cell instanceof BoolErrRecord error) {
            sheet.putError(row, column, errorText(error.getErrorValue()));
        } else if (cell instanceof FormulaRecord formula) {
            sheet.noteFormula(row, column);
            switch (formula.getCachedResultTypeEnum()) {
                case NUMERIC -> sheet.putNumber(row, column, SheetCells.shownResult(formula.getValue()), format(cell));
                case BOOLEAN -> sheet.put(row, column, new Cell.Truth(formula.getCachedBooleanValue()));
                case ERROR -> sheet.putError(row, column, errorText(formula.getCachedErrorValue()));
                default -> waiting = formula;
            }
        }
    }

    private static String errorText(int code) {
        return FormulaError.forInt(code).getString();
    }

    private String format(CellValueRecordInterface cell) {
        int style = Short.toUnsignedInt(cell.getXFIndex());
        int index = style < formatOfStyle.size() ? formatOfStyle.get(style) : 0;
        return AutomaticNumberFormat.format(index, formats.getOrDefault(index, BuiltinFormats.getBuiltinFormat(index)));
    }
}

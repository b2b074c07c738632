package org.cws.dsl.terrain.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.Limits;
import org.cws.dsl.text.DecodedText;

/**
 * The sheet of a file that holds the table: the first with a header, or else the first.
 *
 * @param sheets the names of all its sheets; none for a CSV file
 */
record TableFile(SheetCells sheet, List<String> sheets) {
    /** Reads the sheets of a workbook one by one. */
    @FunctionalInterface
    interface Sheets {
        SheetCells next() throws IOException, UnreadableTable;
    }

    static TableFile choose(List<String> names, Sheets sheets) throws IOException, UnreadableTable {
        if (names.isEmpty()) {
            throw UnreadableTable.damaged();
        }
        SheetCells first = sheets.next();
        SheetCells sheet = first;
        for (int read = 1; HeaderRow.find(sheet.rows()).isEmpty(); read++) {
            if (read == names.size()) {
                return new TableFile(first, names);
            }
            sheet = sheets.next();
        }
        return new TableFile(sheet, names);
    }

    /** It goes by the content, since a file's extension may be wrong. Only a real workbook loads POI. */
    static TableFile read(Path file) throws FileFailure, UnreadableTable {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            if (Files.size(file) > Limits.WORKBOOK_BYTES) {
                throw UnreadableTable.tooLarge("is larger than the limit of " + (Limits.WORKBOOK_BYTES >> 20) + " MB");
            }
            bytes = in.readNBytes(Limits.WORKBOOK_BYTES);
        } catch (IOException cause) {
            throw new FileFailure("read", file, cause);
        }
        try {
            return read(file, bytes);
        } catch (OutOfMemoryError exhausted) {
            // POI reads a workbook's texts all at once, before they can be counted.
            throw UnreadableTable.tooLarge("holds more than fits into memory");
        }
    }

    private static TableFile read(Path file, byte[] bytes) throws UnreadableTable {
        if (DecodedText.begins(bytes, 0xD0, 0xCF, 0x11, 0xE0)) {
            return XlsReader.read(bytes);
        } else if (DecodedText.begins(bytes, 'P', 'K', 3, 4)) {
            ZipLimits.check(file);
            return XlsxReader.read(file);
        }
        Optional<String> foreign = DecodedText.foreignKind(bytes);
        if (foreign.isPresent()) {
            throw UnreadableTable.unreadable("is no workbook or CSV file: it is " + foreign.get());
        }
        String text = DecodedText.decode(bytes, DecodedText.WINDOWS_1252).text();
        if (!FileNames.hasExtension(file, "csv") && text.startsWith("<")) {
            throw UnreadableTable.unreadable("is no workbook: it is a web page or XML");
        }
        return new TableFile(CsvReader.read(text), List.of());
    }
}

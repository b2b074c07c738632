package org.cws.dsl.games.flashpoint.terrain.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.io.Encodings;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.Limits;
import org.cws.dsl.text.DecodedText;
import org.cws.dsl.text.SourceText;

/**
 * The sheet of a file that holds the table: the first visible one with a header, or else a hidden one with a
 * header, or else the first.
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
        SheetCells chosen = sheets.next();
        for (int read = 1; read < names.size() && (chosen.isHidden() || !hasHeader(chosen)); read++) {
            SheetCells sheet = sheets.next();
            if (hasHeader(sheet) && (!sheet.isHidden() || !hasHeader(chosen))) {
                chosen = sheet;
            }
        }
        return new TableFile(chosen, names);
    }

    private static boolean hasHeader(SheetCells sheet) {
        return HeaderRow.find(sheet.rows()).isPresent();
    }

    /** It goes by the content, since a file's extension may be wrong. Only a real workbook loads POI. */
    static TableFile read(Path file, Optional<Charset> encoding, Diagnostics diagnostics)
            throws FileFailure, UnreadableTable {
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
            return read(file, bytes, encoding, diagnostics);
        } catch (OutOfMemoryError exhausted) {
            // POI reads a workbook's texts all at once, before they can be counted.
            throw UnreadableTable.tooLarge("holds more than fits into memory");
        }
    }

    private static TableFile read(Path file, byte[] bytes, Optional<Charset> encoding, Diagnostics diagnostics)
            throws UnreadableTable {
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
        DecodedText decoded = Encodings.decode(bytes, encoding, DecodedText.WINDOWS_1252);
        String text = decoded.text();
        if (!FileNames.hasExtension(file, "csv") && text.startsWith("<")) {
            throw UnreadableTable.unreadable("is no workbook: it is a web page or XML");
        }
        Encodings.checkLegacy(decoded, new SourceText(file, text)).ifPresent(diagnostics::add);
        return new TableFile(CsvReader.read(text), List.of());
    }
}

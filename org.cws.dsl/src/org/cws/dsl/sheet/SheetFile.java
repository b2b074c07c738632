package org.cws.dsl.sheet;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.io.Encodings;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.GameFiles;
import org.cws.dsl.io.Limits;
import org.cws.dsl.text.DecodedText;
import org.cws.dsl.text.SourceText;

/** Reads a workbook or a CSV file within the limits, and lets a format pick from its sheets. */
public final class SheetFile {
    /** Reads the sheets of a workbook one by one. */
    @FunctionalInterface
    public interface Sheets {
        SheetCells next() throws IOException, UnreadableTable;
    }

    /** Knows a table by its header, which tells what divides the cells of a CSV file. */
    @FunctionalInterface
    public interface HeaderFinder {
        Optional<Integer> rowOf(SheetCells sheet);
    }

    /** Takes what a format wants of a file. */
    public interface Picker<T> extends HeaderFinder {
        /** From a workbook, which has at least one sheet. */
        T among(List<String> names, Sheets sheets) throws IOException, UnreadableTable;

        /** From a CSV file, whose sheet has no name. */
        T only(SheetCells sheet);
    }

    private SheetFile() {}

    static <T> T pick(Picker<T> picker, List<String> names, Sheets sheets) throws IOException, UnreadableTable {
        if (names.isEmpty()) {
            throw UnreadableTable.damaged();
        }
        return picker.among(names, sheets);
    }

    /** It goes by the content, since a file's extension may be wrong. Only a real workbook loads POI. */
    public static <T> T read(Path file, Optional<Charset> encoding, Picker<T> picker, Diagnostics diagnostics)
            throws FileFailure, UnreadableTable {
        byte[] bytes = GameFiles.start(file, Limits.WORKBOOK_BYTES + 1);
        if (bytes.length > Limits.WORKBOOK_BYTES) {
            throw UnreadableTable.tooLarge("is larger than the limit of " + (Limits.WORKBOOK_BYTES >> 20) + " MB");
        }
        try {
            return read(file, bytes, encoding, picker, diagnostics);
        } catch (OutOfMemoryError exhausted) {
            // POI reads a workbook's texts all at once, before they can be counted.
            throw UnreadableTable.tooLarge("holds more than fits into memory");
        }
    }

    private static <T> T read(
            Path file, byte[] bytes, Optional<Charset> encoding, Picker<T> picker, Diagnostics diagnostics)
            throws UnreadableTable {
        if (DecodedText.begins(bytes, 0xD0, 0xCF, 0x11, 0xE0)) {
            return XlsReader.read(bytes, picker);
        } else if (DecodedText.begins(bytes, 'P', 'K', 3, 4)) {
            ZipLimits.check(file);
            return XlsxReader.read(file, picker);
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
        return picker.only(CsvReader.read(text, picker));
    }
}

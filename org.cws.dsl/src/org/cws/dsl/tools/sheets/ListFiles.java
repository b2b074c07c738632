package org.cws.dsl.tools.sheets;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.sheet.PlacedSheet;
import org.cws.dsl.sheet.SheetCells;
import org.cws.dsl.sheet.SheetCodes;
import org.cws.dsl.sheet.SheetFile;
import org.cws.dsl.sheet.UnreadableTable;
import org.cws.dsl.spi.SheetExchange;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** The sheets of some workbooks and CSV files that hold a format's lists. */
record ListFiles(SheetExchange<?> exchange, Optional<Charset> encoding) {
    /** Reports the sheets that it leaves out. */
    List<PlacedSheet> read(Path file, Diagnostics diagnostics) throws FileFailure {
        List<String> others = new ArrayList<>();
        try {
            List<SheetCells> sheets = SheetFile.read(file, encoding, new WithHeader(exchange, others), diagnostics);
            if (sheets.isEmpty()) {
                diagnostics.add(SheetCodes.NO_LIST
                        .at(
                                Span.wholeFile(file),
                                file.getFileName() + " has no header that cws knows, so nothing is read from it")
                        .note("a list needs a row with " + exchange.describeHeader()));
            } else {
                others.forEach(name -> diagnostics.add(SheetCodes.UNREAD_CELLS.at(
                        Span.wholeFile(file),
                        "the sheet " + Wording.quoted(name) + " has no header that cws knows, and is not read")));
            }
            return sheets.stream().map(sheet -> PlacedSheet.of(file, sheet)).toList();
        } catch (UnreadableTable refusal) {
            diagnostics.add(refusal.about(file));
            return List.of();
        }
    }

    private record WithHeader(SheetFile.HeaderFinder headers, List<String> others)
            implements SheetFile.Picker<List<SheetCells>> {
        @Override
        public Optional<Integer> rowOf(SheetCells sheet) {
            return headers.rowOf(sheet);
        }

        @Override
        public List<SheetCells> among(List<String> names, SheetFile.Sheets sheets) throws IOException, UnreadableTable {
            List<SheetCells> lists = new ArrayList<>();
            for (String name : names) {
                SheetCells sheet = sheets.next();
                if (rowOf(sheet).isPresent()) {
                    lists.add(sheet);
                } else if (!sheet.rows().isEmpty()) {
                    others.add(name);
                }
            }
            return lists;
        }

        @Override
        public List<SheetCells> only(SheetCells sheet) {
            return rowOf(sheet).isPresent() ? List.of(sheet) : List.of();
        }
    }
}

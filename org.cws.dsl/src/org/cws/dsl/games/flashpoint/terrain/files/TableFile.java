package org.cws.dsl.games.flashpoint.terrain.files;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.sheet.SheetCells;
import org.cws.dsl.sheet.SheetFile;
import org.cws.dsl.sheet.UnreadableTable;

/**
 * The sheet of a file that holds the table: the first visible one with a header, or else a hidden one with a
 * header, or else the first.
 *
 * @param sheets the names of all its sheets; none for a CSV file
 */
record TableFile(SheetCells sheet, List<String> sheets) {
    static TableFile read(Path file, Optional<Charset> encoding, Diagnostics diagnostics)
            throws FileFailure, UnreadableTable {
        return SheetFile.read(file, encoding, new FirstWithHeader(), diagnostics);
    }

    private static final class FirstWithHeader implements SheetFile.Picker<TableFile> {
        @Override
        public Optional<Integer> rowOf(SheetCells sheet) {
            return HeaderRow.find(sheet.rows()).map(HeaderRow::row);
        }

        @Override
        public TableFile among(List<String> names, SheetFile.Sheets sheets) throws IOException, UnreadableTable {
            SheetCells chosen = sheets.next();
            for (int read = 1;
                    read < names.size() && (chosen.isHidden() || rowOf(chosen).isEmpty());
                    read++) {
                SheetCells sheet = sheets.next();
                if (rowOf(sheet).isPresent()
                        && (!sheet.isHidden() || rowOf(chosen).isEmpty())) {
                    chosen = sheet;
                }
            }
            return new TableFile(chosen, names);
        }

        @Override
        public TableFile only(SheetCells sheet) {
            return new TableFile(sheet, List.of());
        }
    }
}

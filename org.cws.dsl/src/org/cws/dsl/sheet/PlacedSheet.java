package org.cws.dsl.sheet;

import java.nio.file.Path;
import java.util.Optional;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.text.Span;

/** A sheet of a file, with a place for each of its cells. */
public record PlacedSheet(SheetCells cells, SheetText text) {
    public static PlacedSheet of(Path file, SheetCells cells) {
        return new PlacedSheet(cells, new SheetText(file, cells));
    }

    /** Cells as a spreadsheet puts them on the clipboard; nothing if the text is no such table. */
    public static Optional<PlacedSheet> copied(String text, SheetFile.HeaderFinder headers) {
        try {
            return Optional.of(of(Span.NOWHERE.path(), CsvReader.read("sep=\t\n" + text, headers)));
        } catch (UnreadableTable other) {
            return Optional.empty();
        }
    }

    /** Whether it comes from a text, where a number is only as certain as its spelling. */
    public boolean isText() {
        return cells.name().isEmpty();
    }

    /** Its name, or else its file's. */
    public String title() {
        return isText() ? FileNames.stem(text.file().path()) : cells.name();
    }
}

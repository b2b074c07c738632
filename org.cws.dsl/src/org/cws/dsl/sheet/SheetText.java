package org.cws.dsl.sheet;

import java.nio.file.Path;
import java.util.List;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** A sheet as a text with a line for each row, so that a diagnostic can show a row and name a cell. */
public final class SheetText {
    private static final int LONGEST_CELL = 40;

    private final SourceText text;
    /** For each row, where each cell begins, and then where one more would. */
    private final int[][] starts;

    public SheetText(Path file, SheetCells sheet) {
        StringBuilder content = new StringBuilder();
        starts = new int[sheet.rows().size()][];
        int width = sheet.rows().stream().mapToInt(List::size).max().orElse(0);
        for (int row = 0; row < starts.length; row++) {
            List<Cell> cells = sheet.rows().get(row);
            starts[row] = new int[cells.isEmpty() ? 2 : width + 1];
            for (int column = 0; column < starts[row].length - 1; column++) {
                String shown = SheetCells.cell(cells, column).text();
                starts[row][column] = content.length();
                content.append(Wording.visible(
                                shown.length() > LONGEST_CELL ? shown.substring(0, LONGEST_CELL) + "..." : shown))
                        .append('\t');
            }
            starts[row][starts[row].length - 1] = content.length();
            content.setCharAt(content.length() - 1, '\n');
        }
        text = SourceText.table(file, content.toString());
    }

    public Span cell(int row, int column) {
        int last = starts[row].length - 2;
        return text.span(starts[row][Math.min(column, last)], starts[row][Math.min(column, last) + 1] - 1);
    }

    public boolean holds(Span place) {
        return place.source() == text;
    }

    /** The file as a whole. */
    public Span file() {
        return Span.wholeFile(text.path());
    }
}

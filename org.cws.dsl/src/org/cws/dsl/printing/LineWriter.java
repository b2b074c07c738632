package org.cws.dsl.printing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.cws.dsl.text.SourceText;

/** Indents lines, and aligns the columns of tables. */
final class LineWriter {
    private static final Pattern NUMBER = Pattern.compile("[-+\u2013\u2212\\d]");

    private LineWriter() {}

    static String write(List<FormattedLine> lines, String lineEnd) {
        Map<Integer, int[]> widths = lines.stream()
                .filter(line -> line.table() != FormattedLine.ALONE)
                .collect(Collectors.groupingBy(
                        FormattedLine::table, Collectors.collectingAndThen(Collectors.toList(), LineWriter::widthsOf)));
        StringBuilder out = new StringBuilder();
        for (FormattedLine line : lines) {
            String cells = line.table() == FormattedLine.ALONE
                    ? line.cells().get(0)
                    : aligned(line.cells(), widths.get(line.table()));
            out.append(line.afterBlank() ? lineEnd : "");
            out.append(SourceText.INDENT.repeat(line.depth()) + cells + line.rest() + lineEnd);
        }
        return out.toString();
    }

    /** Each column is as wide as it needs; but a grid of nothing but numbers is evenly spaced. */
    private static int[] widthsOf(List<FormattedLine> rows) {
        int columns = rows.stream().mapToInt(row -> row.cells().size()).max().orElseThrow();
        int[] widths = new int[columns];
        for (FormattedLine row : rows) {
            for (int column = 0; column < row.cells().size(); column++) {
                widths[column] =
                        Math.max(widths[column], row.cells().get(column).length());
            }
        }
        boolean grid =
                rows.stream().flatMap(row -> row.cells().stream().skip(1)).allMatch(LineWriter::isNumber);
        if (grid && columns > 1) {
            int widest = Arrays.stream(widths, 1, columns).max().orElseThrow();
            Arrays.fill(widths, 1, columns, widest);
        }
        return widths;
    }

    /** A name in the first column stands left, and everything else stands right. */
    private static String aligned(List<String> cells, int[] widths) {
        List<String> padded = new ArrayList<>();
        for (int column = 0; column < cells.size(); column++) {
            String cell = cells.get(column);
            String padding = " ".repeat(widths[column] - cell.length());
            padded.add(column == 0 && !isNumber(cell) ? cell + padding : padding + cell);
        }
        return String.join(" ", padded).stripTrailing();
    }

    static boolean isNumber(String cell) {
        return NUMBER.matcher(cell).lookingAt();
    }
}

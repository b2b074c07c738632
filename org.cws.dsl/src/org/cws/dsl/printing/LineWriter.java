package org.cws.dsl.printing;

import java.util.ArrayList;
import java.util.Collections;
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
        Map<Integer, List<Integer>> widths = lines.stream()
                .filter(line -> line.table() != FormattedLine.ALONE)
                .collect(Collectors.groupingBy(
                        FormattedLine::table, Collectors.collectingAndThen(Collectors.toList(), LineWriter::widthsOf)));
        StringBuilder out = new StringBuilder();
        for (FormattedLine line : lines) {
            out.append(line.afterBlank() ? lineEnd : "")
                    .append(SourceText.INDENT.repeat(line.depth()))
                    .append(
                            line.table() == FormattedLine.ALONE
                                    ? line.cells().get(0)
                                    : aligned(line.cells(), widths.get(line.table())))
                    .append(line.rest())
                    .append(lineEnd);
        }
        return out.toString();
    }

    /** Each column is as wide as it needs; but a grid of nothing but numbers is evenly spaced. */
    private static List<Integer> widthsOf(List<FormattedLine> rows) {
        List<Integer> widths = new ArrayList<>();
        for (FormattedLine row : rows) {
            for (int column = 0; column < row.cells().size(); column++) {
                if (column == widths.size()) {
                    widths.add(0);
                }
                widths.set(
                        column,
                        Math.max(widths.get(column), row.cells().get(column).length()));
            }
        }
        boolean grid =
                rows.stream().flatMap(row -> row.cells().stream().skip(1)).allMatch(LineWriter::isNumber);
        if (grid && widths.size() > 1) {
            List<Integer> numbers = widths.subList(1, widths.size());
            Collections.fill(numbers, Collections.max(numbers));
        }
        return widths;
    }

    /** A name in the first column stands left, and everything else stands right. */
    private static String aligned(List<String> cells, List<Integer> widths) {
        List<String> padded = new ArrayList<>();
        for (int column = 0; column < cells.size(); column++) {
            String cell = cells.get(column);
            String padding = " ".repeat(widths.get(column) - cell.length());
            padded.add(column == 0 && !isNumber(cell) ? cell + padding : padding + cell);
        }
        return String.join(" ", padded).stripTrailing();
    }

    static boolean isNumber(String cell) {
        return NUMBER.matcher(cell).lookingAt();
    }
}

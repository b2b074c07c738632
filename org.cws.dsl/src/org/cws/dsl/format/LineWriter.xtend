package org.cws.dsl.format

import java.util.List
import java.util.Map

/** Indents lines, and aligns the columns of tables. */
package final class LineWriter {
    static final String INDENT = "    "
    static final String BETWEEN_COLUMNS = " "

    final String lineEnd

    package new(String lineEnd) {
        this.lineEnd = lineEnd
    }

    package def String write(List<Line> lines) {
        val Map<Integer, List<Integer>> widths = newHashMap
        for (Line line : lines.filter[Line candidate|candidate.table >= 0]) {
            widen(widths.computeIfAbsent(line.table)[Integer table|newArrayList], line.cells)
        }
        val StringBuilder out = new StringBuilder
        for (Line line : lines) {
            if (line.afterBlank) {
                out.append(lineEnd)
            }
            out.append(INDENT.repeat(line.depth))
            out.append(if (line.table < 0) line.cells.head else aligned(line.cells, widths.get(line.table)))
            out.append(if (line.comment.empty) "" else " " + line.comment).append(lineEnd)
        }
        out.toString
    }

    def private static void widen(List<Integer> widths, List<String> cells) {
        for (int column : 0 ..< cells.size) {
            if (column == widths.size) {
                widths.add(0)
            }
            widths.set(column, Math.max(widths.get(column), cells.get(column).length))
        }
    }

    /** The first column holds names and stands left; the others hold numbers and stand right. */
    def private static String aligned(List<String> cells, List<Integer> widths) {
        (0 ..< cells.size).map [ Integer column |
            val String cell = cells.get(column)
            val String padding = " ".repeat(widths.get(column) - cell.length)
            if (column == 0 && !Character.isDigit(cell.charAt(0))) cell + padding else padding + cell
        ].join(BETWEEN_COLUMNS).stripTrailing
    }
}

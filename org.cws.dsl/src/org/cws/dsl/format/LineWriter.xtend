package org.cws.dsl.format

import java.util.List
import java.util.Map
import java.util.regex.Pattern
import org.cws.dsl.text.SourceText

/** Indents lines, and aligns the columns of tables. */
package final class LineWriter {
    static final Pattern NUMBER = Pattern.compile("[-+\u2013\u2212\\d]")

    final String lineEnd

    package new(String lineEnd) {
        this.lineEnd = lineEnd
    }

    package def String write(List<Line> lines) {
        val Map<Integer, List<Integer>> widths = newHashMap
        lines.filter[Line line|line.table != Line.ALONE].groupBy[Line line|line.table].forEach [ Integer table, List<Line> rows |
            widths.put(table, widthsOf(rows))
        ]
        val StringBuilder out = new StringBuilder
        for (Line line : lines) {
            if (line.afterBlank) {
                out.append(lineEnd)
            }
            out.append(SourceText.INDENT.repeat(line.depth))
            out.append(if (line.table == Line.ALONE) line.cells.head else aligned(line.cells, widths.get(line.table)))
            out.append(line.rest).append(lineEnd)
        }
        out.toString
    }

    /** Each column is as wide as it needs; but a grid of nothing but numbers is evenly spaced. */
    def private static List<Integer> widthsOf(List<Line> rows) {
        val List<Integer> widths = newArrayList
        for (Line row : rows) {
            for (int column : 0 ..< row.cells.size) {
                if (column == widths.size) {
                    widths.add(0)
                }
                widths.set(column, Math.max(widths.get(column), row.cells.get(column).length))
            }
        }
        if (widths.size > 1 && rows.forall[Line row|row.cells.tail.forall[String cell|isNumber(cell)]]) {
            val int widest = widths.tail.max
            widths.subList(1, widths.size).replaceAll[Integer width|widest]
        }
        widths
    }

    /** A name in the first column stands left, and everything else stands right. */
    def private static String aligned(List<String> cells, List<Integer> widths) {
        (0 ..< cells.size).map [ Integer column |
            val String cell = cells.get(column)
            val String padding = " ".repeat(widths.get(column) - cell.length)
            if (column == 0 && !isNumber(cell)) cell + padding else padding + cell
        ].join(" ").stripTrailing
    }

    package def static boolean isNumber(String cell) {
        NUMBER.matcher(cell).lookingAt
    }
}

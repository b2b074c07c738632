package org.cws.dsl.format

import java.util.ArrayDeque
import java.util.Deque
import java.util.List
import java.util.Map
import java.util.Optional
import java.util.Set
import org.cws.dsl.diagnostic.Diagnostic
import org.cws.dsl.syntax.ParsedSource
import org.cws.dsl.syntax.Token
import org.cws.dsl.syntax.Tokens
import org.cws.dsl.text.SourceText

/** Lays a source out. It keeps every token and comment, and the author's line breaks within a block. */
final class SourceFormatter {
    static final Set<String> CLINGS_LEFT = #{",", ")", "%", ":", ".", "..", "/"}
    static final Set<String> CLINGS_RIGHT = #{"(", "@", ".", "..", "/"}

    final SourceText text
    final List<Token> tokens
    final StatementStarts outline
    final Set<Integer> forcedBreaks = newHashSet
    final Deque<Integer> openBraces = new ArrayDeque
    final List<Line> lines = newArrayList
    /** For the brace that opens a table, where its latest header begins. */
    final Map<Integer, Integer> headers = newHashMap
    int runOfElements = Line.ALONE

    private new(ParsedSource source) {
        text = source.text
        tokens = Tokens.of(text)
        outline = new StatementStarts(source.root)
    }

    /** The formatted text; nothing if the source has mistakes that leave its structure in doubt. */
    def static Optional<String> format(ParsedSource source) {
        if (!source.diagnostics.exists[Diagnostic found|found.isError]) Optional.of(new SourceFormatter(source).layOut) else Optional.empty
    }

    def private String layOut() {
        breakAtBraces
        var int start = 0
        for (int next : 1 ..< tokens.size + 1) {
            if (next == tokens.size || beginsLine(next)) {
                lines.add(line(start, next))
                start = next
            }
        }
        new LineWriter(text.lineEnd).write(lines)
    }

    /** A block that spans lines has its braces on lines of their own. */
    def private void breakAtBraces() {
        val Deque<Integer> open = new ArrayDeque
        for (int index : 0 ..< tokens.size) {
            val Token token = tokens.get(index)
            if (token.is("{")) {
                open.push(index)
            } else if (token.is("}")) {
                val int brace = open.pop
                if (tokens.get(brace).span.line != token.span.line) {
                    forcedBreaks.addAll(codeAfter(brace), index, codeAfter(index))
                }
            } else if (open.empty && index > 0 && outline.beginsStatement(token)) {
                forcedBreaks.add(index)
            }
        }
    }

    def private int codeAfter(int index) {
        var int next = index + 1
        while (next < tokens.size && isComment(tokens.get(next))) {
            next++
        }
        next
    }

    def private boolean beginsLine(int index) {
        val Token token = tokens.get(index)
        forcedBreaks.contains(index) || token.startsLine && !(token.is("{") && !isComment(tokens.get(index - 1)))
    }

    def private Line line(int start, int end) {
        val Token first = tokens.get(start)
        val boolean endsInComment = end - start > 1 && isComment(tokens.get(end - 1))
        val int codeEnd = if (endsInComment) end - 1 else end
        val boolean continues = !(outline.standsAlone(first) || isComment(first) || first.is("}") || first.is("{") || first.is("@") || first.is("abstract") || first.is("replace"))
        val int depth = openBraces.size + if (first.is("}")) -1 else if (continues) 1 else 0
        val boolean afterBlank = followsBlankLine(start)
        val Optional<TableRow> row = outline.row(first).filter[TableRow candidate|fills(candidate, start, codeEnd)]
        val int table = tableOf(row, first, afterBlank)
        val List<StringBuilder> cells = newArrayList(new StringBuilder)
        val StringBuilder rest = new StringBuilder
        for (int index : start ..< end) {
            val Token token = tokens.get(index)
            if (index > start && row.present && row.get.cells.contains(token.span.start)) {
                // The name of a table's row is set off from its values.
                cells.head.append(if (cells.size > 1 || row.get.element || LineWriter.isNumber(first.text)) "" else " ")
                cells.add(new StringBuilder(spelling(token)))
            } else {
                val StringBuilder part = if (row.present && token.span.start >= row.get.end || index == codeEnd) rest else cells.get(cells.size - 1)
                part.append(if (index > start) gapBefore(index) else "").append(spelling(token))
            }
            if (token.is("{")) {
                openBraces.push(token.span.start)
            } else if (token.is("}")) {
                openBraces.pop
            }
        }
        new Line(depth, cells.map[StringBuilder cell|cell.toString].toList, table, rest.toString, afterBlank)
    }

    /** Whether a line holds the row and nothing else, and all of it if it is an element. */
    def private boolean fills(TableRow row, int start, int end) {
        val int last = tokens.get(end - 1).span.end
        val int statementEnd = row.statement.places.whole.end
        val boolean fits = if (row.element) last == statementEnd else last <= statementEnd
        fits && !(start ..< end).exists[Integer index|isComment(tokens.get(index))]
    }

    /** A table is aligned from each header on, and elements as far as they follow each other without a gap. */
    def private int tableOf(Optional<TableRow> row, Token first, boolean afterBlank) {
        val boolean loose = row.present && row.get.loose
        if (afterBlank || !(loose || isComment(first) || first.is("@"))) {
            runOfElements = Line.ALONE
        }
        if (loose) {
            runOfElements = if (runOfElements == Line.ALONE) first.span.start else runOfElements
        } else if (!row.present) {
            Line.ALONE
        } else {
            if (row.get.header) {
                headers.put(openBraces.peek, first.span.start)
            }
            headers.getOrDefault(openBraces.peek, openBraces.peek)
        }
    }

    def private boolean followsBlankLine(int index) {
        if (index == 0 || tokens.get(index).is("}") || tokens.get(index - 1).is("{")) {
            return false
        }
        tokens.get(index).span.line - text.lineOf(tokens.get(index - 1).span.end) > 1
    }

    def private String gapBefore(int index) {
        val Token previous = tokens.get(index - 1)
        val Token token = tokens.get(index)
        val boolean touching = previous.span.end == token.span.start
        if (isComment(previous) || isComment(token) || previous.is("{")) {
            " "
        } else if (outline.beginsStatement(token) || index > 2 && tokens.get(index - 2).is(":") && tokens.get(index + 1 - if (index + 1 == tokens.size) 1 else 0).is(":")) {
            "  "
        } else if (token.kind == Token.Kind.MARK && CLINGS_LEFT.contains(token.text) || previous.kind == Token.Kind.MARK && CLINGS_RIGHT.contains(previous.text)) {
            ""
        } else if (previous.kind == Token.Kind.SIGN || token.is("(") && (previous.is("rgb") || previous.is("allow"))) {
            ""
        } else if (touching && (previous.is(":") && !outline.beginsCell(token) || token.kind == Token.Kind.SIGN && !outline.beginsCell(token))) {
            ""
        } else {
            " "
        }
    }

    def private static String spelling(Token token) {
        if (isComment(token)) token.text.stripTrailing else token.text
    }

    def private static boolean isComment(Token token) {
        token.kind == Token.Kind.COMMENT
    }
}

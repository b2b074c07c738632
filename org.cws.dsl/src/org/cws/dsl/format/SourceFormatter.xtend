package org.cws.dsl.format

import java.util.ArrayDeque
import java.util.Deque
import java.util.List
import java.util.Optional
import java.util.Set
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
    final Outline outline
    final Set<Integer> forcedBreaks = newHashSet
    final Deque<Integer> openBraces = new ArrayDeque
    final List<Line> lines = newArrayList

    private new(ParsedSource source) {
        text = source.text
        tokens = Tokens.of(text)
        outline = new Outline(source.root)
    }

    /** The formatted text; nothing if the source has mistakes that leave its structure in doubt. */
    def static Optional<String> format(ParsedSource source) {
        if (source.diagnostics.empty) Optional.of(new SourceFormatter(source).layOut) else Optional.empty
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
        val boolean row = outline.beginsRow(first) && (start + 1 ..< codeEnd).forall[Integer index|isPlainCell(tokens.get(index))]
        val boolean continues = !(outline.standsAlone(first) || isComment(first) || first.is("}") || first.is("{") || first.is("@") || first.is("abstract") || first.is("replace"))
        val int depth = openBraces.size + if (first.is("}")) -1 else if (continues) 1 else 0
        val int table = if (row) openBraces.peek else -1
        val List<String> cells = newArrayList
        var StringBuilder cell = new StringBuilder
        for (int index : start ..< codeEnd) {
            val Token token = tokens.get(index)
            if (index > start && row && outline.beginsCell(token)) {
                cells.add(cell.toString)
                cell = new StringBuilder
            } else if (index > start) {
                cell.append(gapBefore(index))
            }
            cell.append(spelling(token))
            if (token.is("{")) {
                openBraces.push(token.span.start)
            } else if (token.is("}")) {
                openBraces.pop
            }
        }
        cells.add(cell.toString)
        new Line(depth, cells, table, if (endsInComment) spelling(tokens.get(end - 1)) else "", followsBlankLine(start))
    }

    def private boolean isPlainCell(Token token) {
        !(outline.beginsStatement(token) || isComment(token) || token.is("{") || token.is("}"))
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

package org.cws.dsl.printing;

import static org.cws.dsl.printing.TokenSpacing.isComment;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.syntax.Token;
import org.cws.dsl.syntax.Tokens;
import org.cws.dsl.text.SourceText;

/** Lays a source out. It keeps every token and comment, and the author's line breaks within a block. */
public final class SourceFormatter {
    /** A line that begins with one of these does not carry on the line before. */
    private static final List<String> OPENERS = List.of("{", "}", "@", "abstract", "replace", "change");

    private final SourceText text;
    private final List<Token> tokens;
    private final StatementStarts starts;
    private final TokenSpacing spacing;

    /** The indexes of the tokens that must begin a line. */
    private final Set<Integer> forcedBreaks = new HashSet<>();

    /** The offsets of the braces around the line at hand, innermost first. */
    private final Deque<Integer> openBraces = new ArrayDeque<>();

    /** For the brace that opens a table, where its latest header begins. */
    private final Map<Integer, Integer> headers = new HashMap<>();

    private int runOfElements = FormattedLine.ALONE;

    private SourceFormatter(ParsedSource source) {
        text = source.text();
        tokens = Tokens.of(text);
        starts = new StatementStarts(source.root());
        spacing = new TokenSpacing(tokens, starts);
    }

    /** The formatted text; nothing if the source has mistakes that leave its structure in doubt. */
    public static Optional<String> format(ParsedSource source) {
        return source.diagnostics().stream().noneMatch(Diagnostic::isError)
                ? Optional.of(new SourceFormatter(source).layOut())
                : Optional.empty();
    }

    private String layOut() {
        breakAtBraces();
        List<FormattedLine> lines = new ArrayList<>();
        int start = 0;
        for (int next = 1; next <= tokens.size(); next++) {
            if (next == tokens.size() || beginsLine(next)) {
                lines.add(line(start, next));
                tokens.subList(start, next).forEach(this::trackBraces);
                start = next;
            }
        }
        return LineWriter.write(lines, text.lineEnd());
    }

    /** A block that spans lines has its braces on lines of their own. */
    private void breakAtBraces() {
        Deque<Integer> open = new ArrayDeque<>();
        for (int index = 0; index < tokens.size(); index++) {
            Token token = tokens.get(index);
            if (token.is("{")) {
                open.push(index);
            } else if (token.is("}")) {
                int brace = open.pop();
                if (tokens.get(brace).span().line() != token.span().line()) {
                    forcedBreaks.addAll(List.of(codeAfter(brace), index, codeAfter(index)));
                }
            } else if (open.isEmpty() && index > 0 && starts.beginsStatement(token)) {
                forcedBreaks.add(index);
            }
        }
    }

    private int codeAfter(int index) {
        int next = index + 1;
        while (next < tokens.size() && isComment(tokens.get(next))) {
            next++;
        }
        return next;
    }

    private boolean beginsLine(int index) {
        Token token = tokens.get(index);
        boolean joinsHeading = token.is("{") && !isComment(tokens.get(index - 1));
        return forcedBreaks.contains(index) || token.startsLine() && !joinsHeading;
    }

    private void trackBraces(Token token) {
        if (token.is("{")) {
            openBraces.push(token.span().start());
        } else if (token.is("}")) {
            openBraces.pop();
        }
    }

    private FormattedLine line(int start, int end) {
        Token first = tokens.get(start);
        int codeEnd = end - start > 1 && isComment(tokens.get(end - 1)) ? end - 1 : end;
        boolean afterBlank = followsBlankLine(start);
        Optional<TableRow> row = starts.row(first).filter(candidate -> fills(candidate, start, codeEnd));
        int cellsEnd = start + 1;
        while (cellsEnd < codeEnd
                && (row.isEmpty()
                        || tokens.get(cellsEnd).span().start() < row.get().end())) {
            cellsEnd++;
        }
        String rest = IntStream.range(cellsEnd, end).mapToObj(this::spaced).collect(Collectors.joining());
        return new FormattedLine(
                depth(first), cells(row, start, cellsEnd), tableOf(row, first, afterBlank), rest, afterBlank);
    }

    private int depth(Token first) {
        if (first.is("}")) {
            return openBraces.size() - 1;
        }
        boolean standsAlone = starts.standsAlone(first)
                || isComment(first)
                || OPENERS.stream().anyMatch(first::is);
        return standsAlone ? openBraces.size() : openBraces.size() + 1;
    }

    private List<String> cells(Optional<TableRow> row, int start, int end) {
        Token first = tokens.get(start);
        Set<Integer> cellStarts = row.map(TableRow::cells).orElse(Set.of());
        List<StringBuilder> cells = new ArrayList<>(List.of(new StringBuilder(spelling(first))));
        for (int index = start + 1; index < end; index++) {
            Token token = tokens.get(index);
            if (cellStarts.contains(token.span().start())) {
                cells.add(new StringBuilder(spelling(token)));
            } else {
                cells.get(cells.size() - 1).append(spaced(index));
            }
        }
        // The name of a table's row is set off from its values.
        if (cells.size() > 1 && !row.orElseThrow().isElement() && !LineWriter.isNumber(first.text())) {
            cells.get(0).append(' ');
        }
        return cells.stream().map(StringBuilder::toString).toList();
    }

    /** Whether a line holds the row and nothing else, and all of it if it is an element. */
    private boolean fills(TableRow row, int start, int end) {
        int last = tokens.get(end - 1).span().end();
        int statementEnd = row.statement().places().whole().end();
        boolean fits = row.isElement() ? last == statementEnd : last <= statementEnd;
        return fits && tokens.subList(start, end).stream().noneMatch(TokenSpacing::isComment);
    }

    /** A table is aligned from each header on, and elements as far as they follow each other without a gap. */
    private int tableOf(Optional<TableRow> row, Token first, boolean afterBlank) {
        boolean loose = row.filter(TableRow::isLoose).isPresent();
        if (afterBlank || !(loose || isComment(first) || first.is("@"))) {
            runOfElements = FormattedLine.ALONE;
        }
        if (loose) {
            runOfElements = runOfElements == FormattedLine.ALONE ? first.span().start() : runOfElements;
            return runOfElements;
        }
        if (row.isEmpty()) {
            return FormattedLine.ALONE;
        }
        int brace = openBraces.element();
        if (row.get().isHeader()) {
            headers.put(brace, first.span().start());
        }
        return headers.getOrDefault(brace, brace);
    }

    private boolean followsBlankLine(int index) {
        if (index == 0 || tokens.get(index).is("}") || tokens.get(index - 1).is("{")) {
            return false;
        }
        return tokens.get(index).span().line()
                        - text.lineOf(tokens.get(index - 1).span().end())
                > 1;
    }

    private String spaced(int index) {
        return spacing.before(index) + spelling(tokens.get(index));
    }

    /** The lines within a comment end as all the others do. */
    private String spelling(Token token) {
        return isComment(token)
                ? token.text().stripTrailing().lines().collect(Collectors.joining(text.lineEnd()))
                : token.text();
    }
}

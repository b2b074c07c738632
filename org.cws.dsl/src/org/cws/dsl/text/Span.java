package org.cws.dsl.text;

import com.google.common.base.CharMatcher;
import java.nio.file.Path;
import java.util.Optional;

/** A stretch of a file, from one offset up to another. */
public record Span(SourceText source, int start, int end) {
    /** The place of what was made up rather than read, such as a statement that is about to be printed. */
    public static final Span NOWHERE = wholeFile(Path.of(""));

    /** The place of what concerns a file as a whole. It holds none of the file's text. */
    public static Span wholeFile(Path file) {
        return new SourceText(file, "").span(0, 0);
    }

    public String text() {
        return source.content().substring(start, end);
    }

    public Path path() {
        return source.path();
    }

    public int line() {
        return source.lineOf(start);
    }

    /** "map.cws:12". It leaves out the folder, which is not for the eyes of those who get a report. */
    public String fileAndLine() {
        return path().getFileName() + ":" + line();
    }

    public int column() {
        return source.columnOf(start);
    }

    /** In a spreadsheet, its cell or cells: "C5", "J5:O5". */
    public Optional<String> cells() {
        if (!source.isTable()) {
            return Optional.empty();
        }
        String first = columnLetters(column()) + line();
        String last = columnLetters(after().column()) + after().line();
        return Optional.of(first.equals(last) ? first : first + ":" + last);
    }

    /** A spreadsheet's name for a column, counted from 1: A, Z, AA. */
    public static String columnLetters(int column) {
        int letters = 'Z' - 'A' + 1;
        return column == 0 ? "" : columnLetters((column - 1) / letters) + (char) ('A' + (column - 1) % letters);
    }

    public int length() {
        return end - start;
    }

    /** From the start of this span to the end of a later one in the same file. */
    public Span through(Span last) {
        return last.source == source && last.end >= start ? new Span(source, start, last.end) : this;
    }

    /** The empty span that follows this one. */
    public Span after() {
        return new Span(source, end, end);
    }

    /** A stretch of it, by offsets within it. */
    public Span part(int from, int to) {
        return source.span(start + from, start + to);
    }

    /** Without the spaces and tabs around it. */
    public Span trimmed() {
        CharMatcher padding = CharMatcher.anyOf(" \t");
        int from = length() - padding.trimLeadingFrom(text()).length();
        return part(from, from + padding.trimFrom(text()).length());
    }

    public boolean contains(Span other) {
        return source == other.source && start <= other.start && other.end <= end;
    }

    /** Whether a caret at this offset is in the span or at either end of it. */
    public boolean touches(int offset) {
        return start <= offset && offset <= end;
    }
}

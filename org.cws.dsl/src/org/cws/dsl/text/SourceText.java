package org.cws.dsl.text;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The text of a source or of a legacy file, with its lines. Two are the same only if they are one object. */
public final class SourceText {
    /** One level of indentation, as the formatter writes it. */
    public static final String INDENT = "    ";

    private final Path path;
    private final String content;
    private final boolean table;
    private volatile int[] lineStarts;

    public SourceText(Path path, String content) {
        this(path, content, false);
    }

    private SourceText(Path path, String content, boolean table) {
        this.path = path;
        this.content = content;
        this.table = table;
    }

    /** Stands for a spreadsheet: a line for each row, with tabs between the cells. Its columns are the sheet's. */
    public static SourceText table(Path path, String content) {
        return new SourceText(path, content, true);
    }

    public boolean isTable() {
        return table;
    }

    public Path path() {
        return path;
    }

    public String content() {
        return content;
    }

    public Span span(int start, int end) {
        return new Span(this, Math.min(start, content.length()), Math.min(end, content.length()));
    }

    /** The line that holds an offset, counted from 1. */
    public int lineOf(int offset) {
        int found = Arrays.binarySearch(lineStarts(), offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    /** The column of an offset, counted from 1. */
    public int columnOf(int offset) {
        int start = lineStarts()[lineOf(offset) - 1];
        if (!table) {
            return 1 + offset - start;
        }
        return 1
                + (int) content.substring(start, offset)
                        .chars()
                        .filter(c -> c == '\t')
                        .count();
    }

    public int lineCount() {
        return lineStarts().length;
    }

    /** A line, counted from 1, without its line end. */
    public Span line(int number) {
        int start = lineStarts()[number - 1];
        int end = number < lineCount() ? lineStarts()[number] : content.length();
        while (end > start && (content.charAt(end - 1) == '\n' || content.charAt(end - 1) == '\r')) {
            end--;
        }
        return span(start, end);
    }

    /** The space that begins the line of an offset. */
    public String indentAt(int offset) {
        String line = line(lineOf(offset)).text();
        return line.substring(0, line.length() - line.stripLeading().length());
    }

    /** The line end that the text uses first, or LF. */
    public String lineEnd() {
        return lineCount() == 1 ? "\n" : content.substring(line(1).end(), lineStarts()[1]);
    }

    private int[] lineStarts() {
        if (lineStarts == null) {
            IntStream.Builder starts = IntStream.builder().add(0);
            for (int i = 0; i < content.length(); i++) {
                char c = content.charAt(i);
                if (c == '\n' || c == '\r' && !content.startsWith("\n", i + 1)) {
                    starts.add(i + 1);
                }
            }
            lineStarts = starts.build().toArray();
        }
        return lineStarts;
    }

    @Override
    public String toString() {
        return path.toString();
    }
}

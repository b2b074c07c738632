package org.cws.dsl.ide.typing;

import java.util.List;
import java.util.stream.IntStream;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;

/** Turns lines into comments and back. */
public final class Comments {
    private static final String MARK = "//";

    private Comments() {}

    /** Uncomments the lines of a selection if all are comments, and comments them out otherwise. */
    public static List<TextEdit> toggle(String text, int start, int end) {
        SourceText source = new SourceText(Span.NOWHERE.path(), text);
        int first = Math.max(0, start);
        List<Span> lines = IntStream.rangeClosed(source.lineOf(first), source.lineOf(Math.max(first, end - 1)))
                .mapToObj(source::line)
                .filter(line -> !line.text().isBlank())
                .toList();
        if (lines.stream().allMatch(line -> line.text().strip().startsWith(MARK))) {
            return lines.stream()
                    .map(line -> {
                        int mark = line.start() + line.text().indexOf(MARK);
                        int length = MARK.length() + (text.startsWith(MARK + " ", mark) ? 1 : 0);
                        return new TextEdit(source.span(mark, mark + length), "");
                    })
                    .toList();
        }
        int margin = lines.stream()
                .mapToInt(line -> source.indentAt(line.start()).length())
                .min()
                .orElse(0);
        return lines.stream()
                .map(line -> new TextEdit(source.span(line.start() + margin, line.start() + margin), MARK + " "))
                .toList();
    }
}

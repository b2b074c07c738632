package org.cws.dsl.games.civilwar.events.files;

import com.google.common.base.Ascii;
import java.util.List;
import java.util.stream.IntStream;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;

/**
 * A line of EVENTS.DAT, cut up as the game cuts it.
 *
 * @param whole the line without the spaces and tabs around it
 */
record EventLine(Span whole) {
    /** What a line is, by its first character and its first =. */
    enum Kind {
        BLANK,
        COMMENT,
        HEADING,
        ENTRY,
        STRAY
    }

    static List<EventLine> of(SourceText text) {
        return IntStream.rangeClosed(1, text.lineCount())
                .mapToObj(number -> new EventLine(text.line(number).trimmed()))
                .toList();
    }

    Kind kind() {
        String text = whole.text();
        if (text.isEmpty()) {
            return Kind.BLANK;
        }
        return switch (text.charAt(0)) {
            case ';' -> Kind.COMMENT;
            case '[' -> Kind.HEADING;
            default -> text.contains("=") ? Kind.ENTRY : Kind.STRAY;
        };
    }

    /** What stands before an entry's first =. */
    Span key() {
        return whole.part(0, whole.text().indexOf('=')).trimmed();
    }

    /** What follows it, without one pair of quotes around the whole. */
    Span value() {
        Span value = whole.part(whole.text().indexOf('=') + 1, whole.length()).trimmed();
        return isQuoted(value.text()) ? value.part(1, value.length() - 1) : value;
    }

    static boolean isQuoted(String value) {
        return value.length() > 1 && value.startsWith("\"") && value.endsWith("\"");
    }

    /** The game ignores the case of ASCII letters only. */
    static String lower(Span span) {
        return Ascii.toLowerCase(span.text());
    }
}

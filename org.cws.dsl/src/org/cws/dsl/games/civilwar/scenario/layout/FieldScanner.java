package org.cws.dsl.games.civilwar.scenario.layout;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cws.dsl.diagnostic.RepeatedFindings;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Quoting;

/** Cuts a data file into fields as the game does, except where that plainly is not what the author meant. */
final class FieldScanner {
    /** A field's text, without its quotes. */
    record Field(String text, Span span, boolean quoted) {}

    private static final char END_OF_FILE = '\u001A';
    private static final char NO_BREAK_SPACE = '\u00A0';

    /** A spreadsheet takes the padding before a quoted name for part of the text, and quotes the whole. */
    private static final Pattern REQUOTED = Pattern.compile("\"[ \u00A0]*\"\"([^\"\r\n]+)\"\"[ \u00A0]*\"");

    private final SourceText source;
    private final String text;
    private final char comma;
    private final boolean skipsEmpties;
    private final RepeatedFindings flaws;
    private int position;

    /** Empty fields at the end of a line are either passed over as slips, or read as the game reads them. */
    FieldScanner(SourceText source, boolean skipsEmpties, RepeatedFindings flaws) {
        this.source = source;
        int end = source.content().indexOf(END_OF_FILE);
        this.text = end < 0 ? source.content() : source.content().substring(0, end);
        this.comma = text.chars().filter(c -> c == ';').count()
                        > text.chars().filter(c -> c == ',').count()
                ? ';'
                : ',';
        this.skipsEmpties = skipsEmpties;
        this.flaws = flaws;
    }

    /** Whether nothing but space and separators is left. */
    boolean isExhausted() {
        return rest().length() == 0;
    }

    /** What is left, without the space and separators around it. */
    Span rest() {
        int start = position;
        int end = text.length();
        while (start < end && isPadding(start)) {
            start++;
        }
        while (end > start && isPadding(end - 1)) {
            end--;
        }
        return source.span(start, end);
    }

    boolean isCutByEndMark() {
        return text.length() < source.content().length()
                && source.content().substring(text.length()).chars().anyMatch(c -> c > ' ');
    }

    boolean isAtLineStart() {
        int before = rest().start();
        while (before > 0 && isPadding(before - 1) && !isLineEnd(before - 1)) {
            before--;
        }
        return before == 0 || isLineEnd(before - 1);
    }

    /** The next field; a number also ends at a space. */
    Optional<Field> next(boolean number) {
        if (skipsEmpties ? isExhausted() : position >= text.length()) {
            return Optional.empty();
        }
        if (skipsEmpties) {
            skipEmpties();
        }
        skipSpace();
        boolean quoted = position < text.length()
                && (text.charAt(position) == '"' || Quoting.isCurlyQuote(text.charAt(position)));
        Field field = quoted ? quoted() : bare(number);
        int end = position;
        skipSpace();
        boolean divided = position >= text.length() || isLineEnd(position) || text.charAt(position) == comma;
        if (text.startsWith("\t", end) && (quoted ? divided : !number || !divided)) {
            wrongSeparator(end, "a tab");
        } else if (text.startsWith(";", position) && comma == ';') {
            wrongSeparator(position, "a semicolon");
        }
        position = Math.min(text.length(), position + (text.startsWith("\r\n", position) ? 2 : divided ? 1 : 0));
        return Optional.of(field);
    }

    private void skipEmpties() {
        for (int end = position; isPadding(end); end++) {
            if (isLineEnd(end)) {
                boolean blankLine = position == 0 || isLineEnd(position - 1);
                flaws.add(ScenarioCodes.STRAY_SEPARATOR
                        .at(
                                source.span(blankLine ? position : position - 1, end),
                                (blankLine ? "a blank line" : "a comma at the end of a line")
                                        + " makes the game misread the rest of the file")
                        .note("it reads an empty value here, and then takes each value for something else")
                        .repair("leaves it out"));
                end += text.startsWith("\r\n", end) ? 1 : 0;
                position = end + 1;
            }
        }
    }

    private Field quoted() {
        Matcher requoted = REQUOTED.matcher(text).region(position, text.length());
        if (requoted.lookingAt()) {
            Span span = source.span(position, requoted.end());
            flaws.add(ScenarioCodes.WRONG_QUOTES
                    .at(span, "doubled quotes, as a spreadsheet saves them, make the game misread the rest of the file")
                    .note("it reads this text as several values")
                    .repair("takes the text inside"));
            position = requoted.end();
            return new Field(requoted.group(1), span, true);
        }
        int start = position++;
        boolean curly = text.charAt(start) != '"';
        while (position < text.length()
                && text.charAt(position) != '"'
                && !(curly && (Quoting.isCurlyQuote(text.charAt(position)) || isLineEnd(position)))) {
            position++;
        }
        String content = text.substring(start + 1, position);
        position += position < text.length() && !isLineEnd(position) ? 1 : 0;
        if (curly) {
            flaws.add(ScenarioCodes.WRONG_QUOTES
                    .at(source.span(start, position), "the game takes these curly quotes as part of the name")
                    .repair("takes them as quotes"));
        }
        return new Field(content, source.span(start, position), true);
    }

    private Field bare(boolean number) {
        int start = position;
        while (position < text.length()
                && !isLineEnd(position)
                && text.charAt(position) != comma
                && text.charAt(position) != '\t'
                && !(number && isSpace(position))) {
            position++;
        }
        int end = position;
        while (end > start && isSpace(end - 1)) {
            end--;
        }
        String content = text.substring(start, end);
        boolean loneQuote = end > start
                && (content.indexOf('"') == content.length() - 1 || Quoting.isCurlyQuote(text.charAt(end - 1)));
        if (loneQuote && !number) {
            flaws.add(ScenarioCodes.WRONG_QUOTES
                    .at(
                            source.span(start, end),
                            "a name has a closing quote but no opening one, which spoils saved games")
                    .note("the game keeps the quote as part of the name")
                    .repair("leaves the quote out"));
            content = content.substring(0, content.length() - 1);
        }
        return new Field(content, source.span(start, end), false);
    }

    private void skipSpace() {
        for (; position < text.length() && isSpace(position); position++) {
            if (text.charAt(position) == NO_BREAK_SPACE) {
                wrongSeparator(position, "a no-break space");
            }
        }
    }

    private void wrongSeparator(int at, String what) {
        flaws.add(ScenarioCodes.WRONG_SEPARATOR
                .at(source.span(at, at + 1), what + " between values makes the game misread the file")
                .note("it wants a comma there, and takes this as part of a value")
                .repair("takes it as a comma"));
    }

    private boolean isSpace(int at) {
        char c = text.charAt(at);
        return c == ' ' || c == '\t' || c == NO_BREAK_SPACE;
    }

    private boolean isLineEnd(int at) {
        return text.charAt(at) == '\r' || text.charAt(at) == '\n';
    }

    private boolean isPadding(int at) {
        return isSpace(at) || isLineEnd(at) || text.charAt(at) == comma;
    }
}
